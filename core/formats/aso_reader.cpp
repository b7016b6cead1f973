#include "core/formats/aso_reader.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::formats {
namespace {

using yaml::Node;

/// An ARM id or an object's name. The name of an object of the wrong kind comes with that kind, so that it
/// matches nothing.
Value referenceText(const Node &reference, const Kind &target)
{
    if (const Node armId = reference[u"armId"]; !armId.text().isEmpty())
        return armId.text();
    const QString kind = reference[u"kind"].text();
    const QString name = reference.isScalar() ? reference.text() : reference[u"name"].text();
    if (name.isEmpty())
        return {};
    return kind.isEmpty() || kind == target.aso.kind ? name : kind + '/' + name;
}

Value foreignText(const Node &reference)
{
    QStringList parts{reference[u"armId"].text(), reference[u"wellKnownName"].text(),
                      reference[u"group"].text(), reference[u"kind"].text(),
                      reference[u"name"].text(),  reference.text()};
    parts.removeAll(QString());
    return parts.isEmpty() ? Value() : Value(parts.join('/'));
}

bool namesKind(const Node &reference, const Kind &kind)
{
    const std::optional<ArmId> id = ArmId::parse(reference[u"armId"].text());
    return id ? &id->kind() == &kind : aso::kindOf(reference) == kind.aso.kind;
}

Value readItem(const Field &field, const Node &item)
{
    const Node inner = item.at(field.aso.itemSteps);
    if (field.type == FieldType::Foreign)
        return foreignText(inner);
    if (field.has(FieldFlag::ItemDetail))
        return valueFromYaml(inner);
    if (field.type == FieldType::Reference)
        return referenceText(inner.isMissing() ? item : inner, *kinds::byKey(field.target));
    return valueFromYaml(inner.isScalar() && item.entries().size() == 1 ? inner : item);
}

Value readValue(const Field &field, const Node &node)
{
    if (!node.isSequence()) {
        Value value = readItem(field, node);
        return field.shape == FieldShape::List && !value.isEmpty() ? Value::list({value}) : value;
    }
    QList<Value> items;
    for (const Node &item : node.items()) {
        const Value value = readItem(field, item);
        items << (value.isSet() ? value : Value(""));
    }
    return Value::list(items);
}

/// Takes an object apart: what is not taken is what the resource keeps.
class AsoObjectReader
{
public:
    AsoObjectReader(const Kind &kind, const Node &object)
        : m_object(object)
        , m_rest(aso::withoutLiveState(object))
    {
        m_reading.resource.kind = &kind;
    }

    void readMetadata()
    {
        m_reading.line = m_object.lineOf(aso::namePath);
        takeText(keys::objectName, aso::namePath);
        takeText(keys::name, aso::namePath);
        // Azure names a role assignment with a GUID, which means nothing to the user.
        if (&kind() != &kinds::grant())
            takeText(keys::name, aso::azureNamePath);
        readWaivers();
        takeText(keys::objectNamespace, aso::namespacePath);
        takeText(keys::credential, aso::credentialPath);
        take(keys::apiVersion, {aso::apiVersionKey}, aso::versionOf(m_object));
        if (m_object.at(aso::policyPath).text() == aso::readOnlyPolicy)
            take(keys::existing, aso::policyPath, Value::boolean(true));
        m_rest = m_rest.with(aso::kindKey, {});

        if (&kind() == &kinds::grant()) {
            take(keys::owner, aso::grantedPrincipalPath, {});
        } else if (const Kind *parentKind = kinds::byKey(kind().parent)) {
            m_reading.resource.owner = referenceText(m_object.at(aso::ownerPath), *parentKind);
            take(keys::owner, aso::ownerPath, {});
        }
        if (&kind() == &kinds::aksCluster() && m_object.at(aso::inlinePoolsPath).isSequence())
            m_rest = without(m_rest, aso::inlinePoolsPath);
    }

    void readInlineName(int line)
    {
        m_reading.line = line;
        takeText(keys::name, {aso::specKey, keys::name});
        m_reading.resource.set(keys::inlined, Value::boolean(true));
    }

    AsoReading readSpec()
    {
        for (const Field &field : kind().fields) {
            if (!field.aso.isEmpty())
                readField(field);
        }
        noteLinesOfKeptKeys({aso::specKey}, m_rest[aso::specKey]);
        if (m_rest[aso::specKey].isEmpty())
            m_rest = m_rest.with(aso::specKey, {});
        if (!m_rest.isEmpty())
            m_reading.resource.kept = Node().with(kind().aso.kind, m_rest.detached());
        if (!m_incomplete.isEmpty())
            m_reading.resource.kept = m_reading.resource.kept.with(kept::incompleteReferences, m_incomplete);
        return m_reading;
    }

private:
    const Kind &kind() const { return *m_reading.resource.kind; }

    /// A finding names a key that no field models by its path.
    void noteLinesOfKeptKeys(const yaml::Path &holder, const Node &node)
    {
        if (node.isSequence() && !node.isEmpty())
            noteLinesOfKeptKeys(holder + yaml::Path{qsizetype{0}}, node.items().first());
        for (const yaml::Entry &entry : node.entries()) {
            const yaml::Path path = holder + yaml::Path{entry.key};
            m_reading.fieldLines << AsoReading::FieldLines{yaml::toString(path), m_object.lineOf(path)};
            noteLinesOfKeptKeys(path, entry.value);
        }
    }

    void readWaivers()
    {
        QMap<QString, Value> reasons;
        const Node annotations = m_object.at(aso::annotationsPath);
        for (const yaml::Entry &entry : annotations.entries()) {
            if (!entry.key.startsWith(aso::waiverPrefix))
                continue;
            reasons.insert(entry.key.sliced(aso::waiverPrefix.size()), entry.value.text());
            take(keys::waive, aso::annotationsPath + yaml::Path{entry.key}, Value::map(reasons));
        }
    }

    /// The last of a path's alternatives takes what the others have left.
    bool isForAnotherAlternative(const Field &field, const yaml::Path &path) const
    {
        if (!field.has(FieldFlag::Alternative))
            return false;
        const Kind *target = kinds::byKey(field.target);
        return target ? !namesKind(m_object.at(path), *target) : m_rest.at(path).isMissing();
    }

    void readField(const Field &field)
    {
        const Node spec = m_object[aso::specKey];
        yaml::Path steps = field.aso.steps;
        const auto isBlank = [](const Node &node) {
            return node.isEmpty() || (node.isScalar() && node.text().isEmpty());
        };
        if (!field.plural.isEmpty() && isBlank(spec.at(steps))
            && !isBlank(spec.at(field.aso.withSuffix(field.plural).steps)))
            steps = field.aso.withSuffix(field.plural).steps;

        const Node node = spec.at(steps);
        const yaml::Path path = yaml::Path{aso::specKey} + steps;
        if (isForAnotherAlternative(field, path))
            return;
        if (const Value value = readValue(field, node); value.isSet()) {
            take(field.key, path, value);
            if (field.type == FieldType::Reference && !field.has(FieldFlag::Alternative))
                noteIncompleteReferences(field, path);
            return;
        }
        // The manifest lacks it, so Netloom's own default must not paper over that.
        if (field.writesDefault())
            m_reading.resource.set(field.key, "");
        // A finding about a missing field points at where it would go.
        if (steps.size() > 1 && !spec.at(steps.first(1)).isMissing())
            m_reading.fieldLines << AsoReading::FieldLines{field.key, m_object.lineOf(path)};
    }

    void noteIncompleteReferences(const Field &field, const yaml::Path &path)
    {
        const qsizetype count = m_object.at(path).items().size();
        for (qsizetype index = 0; index < std::max<qsizetype>(count, 1); ++index) {
            const yaml::Path where = (count > 0 ? path + yaml::Path{index} : path) + field.aso.itemSteps;
            const Node reference = m_object.at(where);
            if (!reference[keys::name].isScalar() || !reference[u"armId"].isMissing()
                || (reference[u"group"].isScalar() && reference[aso::kindKey].isScalar()))
                continue;
            m_incomplete = m_incomplete.with(yaml::toString(where), reference[keys::name].detached());
            m_reading.fieldLines << AsoReading::FieldLines{yaml::toString(where), m_object.lineOf(where)};
        }
    }

    void takeText(const QString &key, const yaml::Path &path)
    {
        if (const QString text = m_object.at(path).text(); !text.isEmpty())
            take(key, path, text);
    }

    void take(const QString &key, const yaml::Path &path, const Value &value)
    {
        const Node node = m_object.at(path);
        if (node.isMissing())
            return;
        m_reading.resource.set(key, value);
        m_reading.fieldLines << AsoReading::FieldLines{key, m_object.lineOf(path), itemLines(node)};
        m_rest = without(m_rest, path);
    }

    Node m_object;
    Node m_rest;
    Node m_incomplete;
    AsoReading m_reading;
};

} // namespace

AsoReading readAsoObject(const Kind &kind, const Node &object)
{
    AsoObjectReader reader(kind, object);
    reader.readMetadata();
    return reader.readSpec();
}

AsoReading readInlinePool(const Node &profile)
{
    AsoObjectReader reader(kinds::nodePool(), Node().with(aso::specKey, profile));
    reader.readInlineName(profile.span().line);
    return reader.readSpec();
}

} // namespace netloom::formats
