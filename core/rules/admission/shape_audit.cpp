#include "core/rules/admission/shape_audit.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using yaml::Node;

/// A scalar or a list of scalars as a field would hold it. Unset for anything else.
Value flatValueOf(const Node &node)
{
    QStringList texts;
    for (const Node &item : node.items())
        texts << item.text();
    if (node.isSequence())
        return texts.contains(QString()) ? Value() : Value::textList(texts);
    return node.isScalar() ? Value(node.text()) : Value();
}

bool hasType(const Node &node, Shape::Type type)
{
    if (type == Shape::Type::Map)
        return node.isMap();
    if (type == Shape::Type::String || !node.isScalar())
        return node.isString();
    if (node.style() != Node::Style::Plain)
        return false;
    const Value value(node.text());
    return hasPlaceholder(node.text())
           || (type == Shape::Type::Integer ? value.toInt().has_value() : value.toBool().has_value());
}

/// Holds what one element kept against the shape of its node.
class ShapeAudit
{
public:
    ShapeAudit(const Element &element, const QString &object, ShapeTopic topic, Report &report)
        : m_element(element)
        , m_object(object)
        , m_topic(topic)
        , m_report(report)
        , m_isTemplate(element.text(keys::partial).is(u"template") && !object.endsWith("Template"))
    {}

    void run(const Shape &shape, const yaml::Path &root)
    {
        if (!m_isTemplate || shape.isInTemplates) {
            checkItem(shape, m_element.resource->kept[m_object].at(root), root);
            checkServiceEndpoints(shape);
        } else if (m_topic == ShapeTopic::Keys) {
            m_report.error({m_element}, Tr::tr("%1 has no place for %2, so Kubernetes refuses or drops it.")
                                            .arg(objectName(), m_element.label));
        }
    }

private:
    Remedy setKept(const Remedy &remedy, const QString &path, const Node &value) const
    {
        return withKeptValue(remedy, m_element, yaml::Path{m_object} + yaml::parsePath(path), value);
    }

    QString objectName() const { return m_isTemplate ? m_object + "Template" : m_object; }

    /// Their items are values of the subnet, and not kept.
    void checkServiceEndpoints(const Shape &subnet)
    {
        const Shape *shape = subnet.member(keys::serviceEndpoints);
        if (!shape || m_topic != ShapeTopic::Keys)
            return;
        const QList<Value> items = typedValue(m_element, keys::serviceEndpoints).items();
        for (qsizetype index = 0; index < items.size(); ++index) {
            for (const QString &key : items[index].entries().keys()) {
                if (!shape->member(key))
                    m_report.error({m_element, yaml::toString({keys::serviceEndpoints, index, key})},
                                   messageFor(*shape, key));
            }
        }
    }

    void checkValue(const Shape &shape, const Node &node, const yaml::Path &path)
    {
        if (!shape.isList || node.isNull()) {
            checkItem(shape, node, path);
        } else if (!node.isSequence()) {
            reportType(shape, node, path, Tr::tr("In %1, “%2” must be a list."));
        } else {
            for (qsizetype index = 0; index < node.items().size(); ++index)
                checkItem(shape, node.items()[index], path + yaml::Path{index});
        }
    }

    void checkItem(const Shape &shape, const Node &node, const yaml::Path &path)
    {
        if (shape.type == Shape::Type::Any || node.isNull() || node.isMissing())
            return;
        if (!hasType(node, shape.type)) {
            reportType(shape, node, path, typeMessage(shape, node));
            return;
        }
        if (m_topic == ShapeTopic::Values && node.isScalar())
            checkScalar(shape, node, yaml::toString(path));
        for (const yaml::Entry &entry : node.entries()) {
            if (const Shape *member = shape.member(entry.key, m_isTemplate))
                checkValue(*member, entry.value, path + yaml::Path{entry.key});
            else if (m_topic == ShapeTopic::Keys)
                reportKey(shape, entry, path + yaml::Path{entry.key});
        }
    }

    void checkScalar(const Shape &shape, const Node &node, const QString &path)
    {
        const Text text = filledIn(m_report.network(), node);
        if (!text.isKnown())
            return;
        const std::optional<int> number = Value(text.text).toInt();
        Node mended;
        if (!shape.choices.isEmpty() && !shape.choices.contains(text.text)) {
            m_report.error({m_element, path}, Tr::tr("“%1” is not a choice for “%2”. The choices are: %3.")
                                                  .arg(text.text, shape.key, shape.choices.join(", ")));
            if (const QString guess = nearMiss(text.text, shape.choices);
                equalsIgnoringCase(guess, text.text))
                mended = Node::string(guess);
        } else if (shape.bounds && number
                   && (*number < shape.bounds->first || *number > shape.bounds->second)) {
            const auto [least, most] = *shape.bounds;
            m_report.error({m_element, path},
                           Tr::tr("“%1” is %2, and must be from %3 to %4.")
                               .arg(shape.key, text.text, QString::number(least), QString::number(most)));
            mended = Node::bare(QString::number(std::clamp(*number, least, most)));
        } else if (shape.isRange && !net::Prefix::parseMasking(text.text)) {
            m_report.error({m_element, path},
                           Tr::tr("“%1” is not a range. Write an address and a length, as in 10.0.1.0/24.")
                               .arg(text.text));
        }
        if (!mended.isMissing() && !hasPlaceholder(node.text()))
            m_report.offer(setKept(Remedy(Tr::tr("Use %1").arg(mended.text()), Impact::Safe), path, mended));
    }

    static QString typeMessage(const Shape &shape, const Node &node)
    {
        if (shape.type == Shape::Type::Map)
            return Tr::tr("In %1, “%2” must hold keys and their values.");
        if (shape.type == Shape::Type::Integer)
            return Tr::tr("In %1, “%2” must be a whole number, without quotes.");
        if (shape.type == Shape::Type::Boolean)
            return Tr::tr("In %1, “%2” must be true or false, without quotes.");
        return node.isScalar() ? Tr::tr("In %1, “%2” must be a string, so this value needs quotes.")
                               : Tr::tr("In %1, “%2” takes one string, not a list or a map.");
    }

    void reportType(const Shape &shape, const Node &node, const yaml::Path &path, const QString &message)
    {
        // An edit of the field replaces what was kept beside it.
        const QList<Value> typed = typedValue(m_element, shape.field).items();
        const auto isTyped = [&](const Value &item) { return typed.contains(item); };
        if (m_topic != ShapeTopic::Types
            || (!shape.field.isEmpty() && !std::ranges::all_of(flatValueOf(node).items(), isTyped)))
            return;
        m_report.error({m_element, yaml::toString(path)}, message.arg(objectName(), shape.key));

        const bool isString = shape.type == Shape::Type::String;
        const bool isItem = std::holds_alternative<qsizetype>(path.last());
        const Node mended = isString ? Node::quoted(node.text()) : Node::bare(node.text());
        if (node.isScalar() && hasType(mended, shape.type)
            && (!shape.isList || (isItem && shape.field.isEmpty()))) {
            m_report.offer(setKept(
                Remedy(isString ? Tr::tr("Put it in quotes") : Tr::tr("Remove the quotes"), Impact::Safe),
                yaml::toString(path), shape.field.isEmpty() ? mended : Node()));
        }
    }

    const Shape *memberMeant(const Shape &holder, const QString &key) const
    {
        QStringList known;
        for (const Shape &member : holder.members) {
            if (holder.member(member.key, m_isTemplate))
                known << member.key;
        }
        if (const QString guess = nearMiss(key, known); !guess.isEmpty())
            return holder.member(guess);
        // Such as "rules" for securityRules, or destinationPortRange for destinationPorts.
        const auto resembles = [&](const QString &name) {
            return key.size() > 3
                   && (name.contains(key, Qt::CaseInsensitive)
                       || (name.size() > 8 && key.startsWith(name.chopped(1))));
        };
        const auto startsSo = [&](const QString &name) { return resembles(name) && name.startsWith(key); };
        if (std::ranges::any_of(known, startsSo))
            known.removeIf(std::not_fn(startsSo));
        const auto last = std::find_if(known.crbegin(), known.crend(), resembles);
        return last == known.crend() ? nullptr : holder.member(*last);
    }

    QString messageFor(const Shape &holder, const QString &key) const
    {
        const auto holdsIt = [&](const Shape &member) { return member.member(key, m_isTemplate) != nullptr; };
        if (const Shape *meant = memberMeant(holder, key); meant && !holder.member(key))
            return Tr::tr("%1 has no field “%2” in “%3”. Did you mean “%4”?")
                .arg(objectName(), key, holder.key, meant->key);
        if (const auto home = std::ranges::find_if(holder.members, holdsIt);
            home != holder.members.end() && !holder.member(key))
            return Tr::tr("%1 has no field “%2” in “%3”. There is one in “%4”.")
                .arg(objectName(), key, holder.key, home->key);
        return Tr::tr("%1 has no field “%2” in “%3”, so Kubernetes refuses or drops it.")
            .arg(objectName(), key, holder.key);
    }

    void reportKey(const Shape &holder, const yaml::Entry &entry, const yaml::Path &path)
    {
        const QString where = yaml::toString(path);
        m_report.add(holder.isChanging && !memberMeant(holder, entry.key) ? Severity::Warning
                                                                          : Severity::Error,
                     {m_element, where}, messageFor(holder, entry.key));
        const bool isAddressable = yaml::parsePath(where) == path;

        const Shape *meant = holder.member(entry.key) ? nullptr : memberMeant(holder, entry.key);
        const Field *field = meant ? m_element.kind->field(meant->field) : nullptr;
        const Value value = flatValueOf(entry.value);
        // In a map that is nested deeper than the element's own fields, "name" is something else's.
        if (field && (field->key != keys::name || path.size() == 1)
            && (!m_element.isGiven(field->key) || m_element.isImplied(field->key))) {
            const bool isOne = value.items().size() == 1;
            m_report.offer(setKept(Remedy(Tr::tr("Change to “%1”").arg(meant->key), Impact::Safe), where, {})
                               .set(m_element, field->key,
                                    field->shape == FieldShape::List ? Value::list(value.items())
                                                                     : value.items().value(0))
                               .onlyIf(isAddressable && !value.isEmpty() && (meant->isList || isOne)));
            m_report.settle({m_element, field->key});
        }
        m_report.offer(setKept(Remedy(Tr::tr("Remove “%1”").arg(entry.key), Impact::NeedsChoice), where, {})
                           .onlyIf(isAddressable && !field));
    }

    const Element &m_element;
    const QString m_object;
    const ShapeTopic m_topic;
    Report &m_report;
    const bool m_isTemplate;
};

} // namespace

void auditShape(const Element &element, const QString &object, const Shape &shape, const yaml::Path &root,
                ShapeTopic topic, Report &report)
{
    ShapeAudit(element, object, topic, report).run(shape, root);
}

} // namespace netloom::rules
