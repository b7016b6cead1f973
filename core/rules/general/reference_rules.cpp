// References and owners that lead nowhere.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/capz_scope.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

QStringList namesOf(const Element &element)
{
    const Text objectName = element.text(keys::objectName);
    return objectName.isEmpty() ? QStringList{element.name.text}
                                : QStringList{objectName.text, element.name.text};
}

/// Explains broken references. Made only for a design that has some.
class Explainer
{
public:
    explicit Explainer(const Network &network)
    {
        for (const Element *element : network.elements()) {
            if (element->isOpaque())
                continue;
            m_byKind[element->kind] << element;
            for (const Link &link : element->links) {
                if (link.key == keys::owner && !link.target && !link.isEmpty())
                    m_orphans[{link.wanted, link.text}] << element;
            }
            QStringList names = namesOf(*element);
            for (QString &name : names)
                name = name.toLower();
            names.removeDuplicates();
            for (const QString &name : std::as_const(names))
                m_byName[name] << element;
        }
    }

    /// All that have this broken link. One absent owner is one cause, however many name it.
    QList<const Element *> sharersOf(const Element &from, const Link &link) const
    {
        return link.key == keys::owner ? m_orphans.value({link.wanted, link.text}, {&from}) : QList{&from};
    }

    QString messageFor(const Element &from, const Link &link) const
    {
        if (link.isEmpty())
            return Tr::tr("%1 has no owner. It must belong to a %2.").arg(from.label, link.wanted->key);
        const bool isInAws = link.wanted->cloud == Kind::Cloud::Aws;
        if (ArmId::isIntended(link.text) && !isInAws)
            return Tr::tr("“%1” is not the ARM id of a %2.").arg(link.text, link.wanted->arm.type);

        const QList<const Element *> namesakes = m_byName.value(link.text.toLower());
        const auto ofKind = std::ranges::find(namesakes, link.wanted, &Element::kind);
        if (std::ranges::count(namesakes, link.wanted, &Element::kind) > 1)
            return Tr::tr("More than one %1 is called “%2”. Name the one that is meant in full.")
                .arg(link.wanted->key, link.text);
        if (ofKind != namesakes.end() && !isInAws) {
            return Tr::tr("ASO finds %1 by its object name, “%2”, and not as “%3”.")
                .arg((*ofKind)->label, namesOf(**ofKind).constFirst(), link.text);
        }
        if (!namesakes.isEmpty() && ofKind == namesakes.end() && namesakes.first() != &from)
            return Tr::tr("“%1” must name a %2, but names %3.")
                .arg(link.key, link.wanted->key, namesakes.first()->label);
        if (const qsizetype count = sharersOf(from, link).size(); count > 1) {
            return Tr::tr("%1 resources belong to “%2”, but the design has no such %3.")
                .arg(groupedNumber(count), link.text, link.wanted->key);
        }
        if (!link.wanted->idPrefix.isEmpty() && link.key != keys::owner) {
            return Tr::tr("“%1” names “%2”, but the design has no such %3, and an id would start with “%4”.")
                .arg(link.key, link.text, link.wanted->key, link.wanted->idPrefix);
        }
        return Tr::tr("“%1” names “%2”, but the design has no such %3.")
            .arg(link.key, link.text, link.wanted->key);
    }

    Remedies remediesFor(const Element &from, const Link &link) const
    {
        const bool isOwner = link.key == keys::owner;
        QList<const Element *> near;
        QList<const Element *> others;
        for (const Element *candidate : m_byKind.value(link.wanted)) {
            if (!nearMiss(link.text, namesOf(*candidate)).isEmpty()) {
                if (near.size() < mostChoices && (isOwner || canRefer(from, *candidate)))
                    near << candidate;
            } else if (!isOwner && others.size() < mostChoices && canRefer(from, *candidate)) {
                others << candidate;
            }
        }

        Remedies remedies;
        for (const Element *target : (near + others).mid(0, mostChoices)) {
            remedies << Remedy(Tr::tr("Use %1").arg(target->label.section('/', 1)), Impact::NeedsChoice);
            for (const Element *sharer : sharersOf(from, link))
                remedies.last().setItem(*sharer, link.key, link.index, target->id);
        }
        if (!isOwner && !from.kind->field(link.key)->has(FieldFlag::Required) && !from.as<Bastion>()
            && from.kind != &kinds::awsRoute() && from.kind != &kinds::awsSecurityRule())
            remedies << Remedy(Tr::tr("Remove the reference"), Impact::NeedsChoice)
                            .setItem(from, link.key, link.index, {});
        return remedies;
    }

private:
    QHash<const Kind *, QList<const Element *>> m_byKind;
    QHash<QString, QList<const Element *>> m_byName;
    QHash<std::pair<const Kind *, QString>, QList<const Element *>> m_orphans;
};

void checkReferences(const Network &network, Report &report)
{
    std::optional<Explainer> explainer;
    for (const Element *element : network.elements()) {
        for (const Link &link : element->links) {
            // variable-unset speaks for an undecided reference that holds a placeholder itself.
            if (link.target || (link.isUndecided && link.isSymbolic))
                continue;
            const Place place{*element, link.key, link.index};
            if (link.isUndecided) {
                report.note(
                    place,
                    Tr::tr(
                        "“%1” names “%2”, which is in the design only if the variables in a name make it so.")
                        .arg(link.key, link.text));
                continue;
            }
            if (!explainer)
                explainer.emplace(network);
            if (explainer->sharersOf(*element, link).constFirst() != element)
                continue;
            // The pool of an AzureManagedControlPlane may name a subnet that was created first.
            const bool mayBeElsewhere =
                element->isPartial() || (element->as<NodePool>() && standsInCapzObject(*element));
            report
                .add(mayBeElsewhere ? Severity::Note : Severity::Error, place,
                     explainer->messageFor(*element, link))
                .search([&] { return explainer->remediesFor(*element, link); });
        }
    }
}

} // namespace

QList<Rule> referenceRules()
{
    return {
        {"reference-missing",
         Severity::Error,
         Tr::tr("An owner or a reference names something that is absent, ambiguous or of the wrong kind."),
         {checkReferences}},
    };
}

} // namespace netloom::rules
