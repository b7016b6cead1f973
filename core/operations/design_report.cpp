#include "core/operations/design_report.h"

#include "core/analysis/address_plan.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/field_text.h"
#include "core/formats/markdown.h"
#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/operations/reports.h"
#include "core/trace/expectations.h"

#include <algorithm>

namespace netloom::operations {
namespace {

namespace markdown = formats::markdown;

class Reporter
{
public:
    explicit Reporter(const Analysis &analysis)
        : m_analysis(analysis)
        , m_network(analysis.network)
    {}

    QString run() const
    {
        const QString name = expand(m_network.design().name(), m_network.variables()).text;
        const QString report =
            heading(1, markdown::text(name.isEmpty() ? Tr::tr("Network design") : name)) + summary()
            + section(Tr::tr("Address plan"), addressPlan()) + resources() + section(Tr::tr("Notes"), notes())
            + section(Tr::tr("Expectations"), expectations()) + section(Tr::tr("Findings"), findings())
            + section(Tr::tr("Waived findings"), waivers());
        return report.trimmed() + '\n';
    }

private:
    using Elements = QList<const Element *>;

    static QString heading(int level, const QString &title)
    {
        return QString(level, '#') + ' ' + title + "\n\n";
    }

    static QString section(const QString &title, const QString &body)
    {
        return body.isEmpty() ? QString() : heading(2, title) + body;
    }

    /// Without those that the design knows only by their ids.
    static Elements ofKind(Elements elements, const Kind &kind)
    {
        elements.removeIf([&](const Element *each) { return each->kind != &kind || each->isOpaque(); });
        return elements;
    }

    static Elements descendantsOf(const Element &element)
    {
        Elements found;
        for (const Element *child : element.children)
            found << child << descendantsOf(*child);
        return found;
    }

    static bool isSomeoneElses(const Element &element)
    {
        return !element.isDesigned() && element.kind->layer != Kind::Layer::Context;
    }

    static QString nameOf(const Element &element)
    {
        const QString name = markdown::code(element.name.text);
        if (element.isImplied())
            return Tr::tr("%1 (added by %2)").arg(name, providerOf(*element.kind));
        return isSomeoneElses(element) ? Tr::tr("%1 (exists already)").arg(name) : name;
    }

    /// Seldom needed fields are left out while they have their defaults.
    static bool isWorthShowing(const Element &element, const Field &field)
    {
        if (field.key == keys::name || field.key == keys::existing || field.has(FieldFlag::Kubernetes))
            return false;
        const bool isUsual = element.isDesigned() && !field.has(FieldFlag::Advanced);
        return !element.values.value(field.key).isEmpty() && (isUsual || element.isGiven(field.key));
    }

    QString cell(const Element &element, const Field &field) const
    {
        // Defaults say nothing of what is someone else's.
        if (isSomeoneElses(element) && !element.isGiven(field.key))
            return {};
        if (const std::optional<bool> isOn = element.values.value(field.key).toBool();
            isOn && field.type == FieldType::Boolean)
            return *isOn ? Tr::tr("yes") : Tr::tr("no");
        QStringList texts = formats::fieldTexts(m_network, element, field);
        for (QString &text : texts)
            text = field.key == keys::description ? markdown::text(text) : markdown::code(text);
        return texts.join(", ");
    }

    static QString usersOf(const Element &element)
    {
        QStringList labels;
        for (const Element *user : element.users)
            labels << markdown::code(user->label);
        return labels.join(", ");
    }

    QString summary() const
    {
        QList<QStringList> rows;
        for (const Kind *kind : kinds::all()) {
            const Elements all = ofKind(m_network.elements(), *kind);
            const qsizetype designed = std::ranges::count_if(all, &Element::isDesigned);
            if (!all.isEmpty() && !kind->isAnnotation)
                rows << QStringList{kind->label, groupedNumber(designed),
                                    groupedNumber(all.size() - designed)};
        }
        return Tr::tr("%1 in %n resource(s).", nullptr, int(m_network.design().resourceCount()))
                   .arg(findingsSummary(m_analysis))
               + "\n\n" + markdown::table({Tr::tr("Kind"), Tr::tr("Designed"), Tr::tr("Existing")}, rows);
    }

    static QStringList addressRow(const planning::PlanRow &row)
    {
        using Type = planning::PlanRow::Type;
        const auto number = [](std::optional<quint64> count) {
            return count ? groupedNumber(*count) : QString();
        };
        QString use = row.element ? markdown::code(row.element->label) : Tr::tr("Not allocated");
        if (row.type == Type::Pods)
            use = Tr::tr("Pods of %1").arg(use);
        else if (row.type == Type::Services)
            use = Tr::tr("Services of %1").arg(use);
        else if (row.type == Type::Vnet)
            use = "**" + use + "**";
        const QString needed =
            row.isShort() ? Tr::tr("**%1: too many**").arg(number(row.needed)) : number(row.needed);
        return {markdown::code(row.range.text),
                use,
                number(row.size),
                number(row.used),
                number(row.free),
                needed};
    }

    QString addressPlan() const
    {
        QList<QStringList> rows;
        for (const planning::PlanRow &row : planning::addressPlan(m_network)) {
            if (row.element && row.element->isOpaque() && row.parts.empty())
                continue;
            rows << addressRow(row);
            for (const planning::PlanRow &part : row.parts)
                rows << addressRow(part);
        }
        return markdown::table({Tr::tr("Range"), Tr::tr("Use"), Tr::tr("Size"), Tr::tr("Used"),
                                Tr::tr("Free"), Tr::tr("Needed at peak")},
                               rows);
    }

    /// A row for each element, and a column for each field that any of them has to show.
    QString tableOf(const Kind &kind, Elements elements) const
    {
        std::ranges::stable_sort(elements, {}, [](const Element *each) {
            return std::pair(each->text(keys::direction).text.toLower(),
                             each->values.value(keys::priority).toInt());
        });
        QStringList headings{kind.label};
        QList<QStringList> rows;
        for (const Element *element : std::as_const(elements))
            rows << QStringList{nameOf(*element)};
        const auto addColumn = [&](const QString &title, const auto &cellOf) {
            headings << title;
            for (qsizetype index = 0; index < elements.size(); ++index)
                rows[index] << cellOf(*elements.at(index));
        };
        for (const Field &field : kind.fields) {
            if (std::ranges::any_of(elements,
                                    [&](const Element *each) { return isWorthShowing(*each, field); }))
                addColumn(field.label, [&](const Element &each) { return cell(each, field); });
        }
        if (std::ranges::any_of(elements, [](const Element *each) { return !each->users.isEmpty(); }))
            addColumn(Tr::tr("Used by"), usersOf);
        return markdown::table(headings, rows);
    }

    QString describe(const Element &element, int level) const
    {
        QString facts;
        const auto addFact = [&facts](const QString &label, const QString &value) {
            facts += "- " + Tr::tr("%1: %2").arg(label, value) + '\n';
        };
        for (const Field &field : element.kind->fields) {
            if (isWorthShowing(element, field))
                addFact(field.label, cell(element, field));
        }
        if (!element.users.isEmpty())
            addFact(Tr::tr("Used by"), usersOf(element));

        //: A heading: the kind of a resource, and its name.
        QString text = heading(level, Tr::tr("%1 %2").arg(element.kind->label, nameOf(element)))
                       + (facts.isEmpty() ? facts : facts + '\n');
        const bool isGroup = element.kind->layer == Kind::Layer::Group;
        const Elements contents = isGroup ? element.children : descendantsOf(element);
        for (const Kind *kind : kinds::all()) {
            if (!isGroup) {
                text += tableOf(*kind, ofKind(contents, *kind));
                continue;
            }
            for (const Element *child : contents)
                text += child->kind == kind && isReported(*child) ? describe(*child, level + 1) : QString();
        }
        return text;
    }

    static bool isReported(const Element &element)
    {
        return !element.isOpaque() || std::ranges::any_of(element.children, [](const Element *child) {
            return isReported(*child);
        });
    }

    QString resources() const
    {
        QString text;
        for (const Element *element : m_network.elements()) {
            if (!element->parent && !element->kind->isAnnotation && isReported(*element))
                text += describe(*element, 2);
        }
        return text;
    }

    QString notes() const
    {
        QString text;
        for (const Note *note : m_network.all<Note>())
            text += note->body.trimmed().isEmpty() ? QString() : markdown::quotation(note->body);
        return text;
    }

    QString expectations() const
    {
        using State = trace::Outcome::State;
        const QMap<State, QString> results{{State::Met, Tr::tr("Holds")},
                                           {State::Unproven, Tr::tr("Not proven")},
                                           {State::Broken, Tr::tr("**Fails**")},
                                           {State::Invalid, Tr::tr("**Cannot be checked**")}};
        trace::Tracer tracer(m_network);
        QList<QStringList> rows;
        for (const Expectation *expectation : m_network.all<Expectation>()) {
            const trace::Outcome outcome = trace::check(tracer, *expectation);
            rows << QStringList{nameOf(*expectation), results[outcome.state], markdown::text(outcome.message),
                                markdown::text(expectation->text(keys::description).text)};
        }
        return markdown::table(
            {kinds::expectation().label, Tr::tr("Result"), Tr::tr("Details"), Tr::tr("Description")}, rows);
    }

    QString findings() const
    {
        QList<QStringList> rows;
        for (const rules::Finding &finding : m_analysis.findings) {
            rows << QStringList{rules::severityKey(finding.severity),
                                markdown::code(m_network.find(finding.resource)->label),
                                markdown::text(finding.message), markdown::code(finding.rule)};
        }
        return markdown::table({Tr::tr("Severity"), Tr::tr("Resource"), Tr::tr("Finding"), Tr::tr("Rule")},
                               rows);
    }

    QString waivers() const
    {
        QList<QStringList> rows;
        for (const rules::Finding &finding : m_analysis.waived) {
            const Element &element = *m_network.find(finding.resource);
            rows << QStringList{markdown::code(element.label), markdown::text(finding.message),
                                markdown::text(element.waiverOf(finding.rule))};
        }
        return markdown::table({Tr::tr("Resource"), Tr::tr("Finding"), Tr::tr("Reason")}, rows);
    }

    const Analysis &m_analysis;
    const Network &m_network;
};

} // namespace

QString designReport(const Analysis &analysis)
{
    return Reporter(analysis).run();
}

} // namespace netloom::operations
