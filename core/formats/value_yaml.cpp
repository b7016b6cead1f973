#include "core/formats/value_yaml.h"

#include "core/model/variables.h"

namespace netloom::formats {
namespace {

yaml::Node typedScalar(const Value &value, const Field *field)
{
    const FieldType type = field ? field->type : FieldType::Text;
    if (hasPlaceholder(value.text())) {
        // A placeholder gets its type only after substitution.
        if (type == FieldType::Integer || type == FieldType::Boolean)
            return yaml::Node::bare(value.text());
        if (field && field->has(FieldFlag::Quoted))
            return yaml::Node::quoted(value.text());
    } else if (type == FieldType::Integer && value.toInt()) {
        return yaml::Node::bare(QString::number(*value.toInt()));
    } else if (type == FieldType::Boolean && value.toBool()) {
        return yaml::Node::bare(Value::boolean(*value.toBool()).text());
    }
    return yaml::Node::string(value.text());
}

} // namespace

Value valueFromYaml(const yaml::Node &node)
{
    if (node.isScalar())
        return node.text();
    if (node.isSequence()) {
        QList<Value> items;
        for (const yaml::Node &item : node.items()) {
            // An empty item keeps its place, so that the others keep their lines.
            const Value value = valueFromYaml(item);
            items << (value.isSet() ? value : Value(""));
        }
        return Value::list(items);
    }
    if (node.isMap()) {
        QMap<QString, Value> entries;
        for (const yaml::Entry &entry : node.entries()) {
            const Value value = valueFromYaml(entry.value);
            entries.insert(entry.key, value.isSet() ? value : Value(""));
        }
        return Value::map(entries);
    }
    return {};
}

yaml::Node valueToYaml(const Value &value, const Field *field, yaml::Node::Style listStyle)
{
    Q_ASSERT(!value.isLink());
    if (value.isList()) {
        QList<yaml::Node> items;
        for (const Value &item : value.items()) {
            items << valueToYaml(item, field, listStyle);
            if (item.isMap())
                listStyle = yaml::Node::Style::Block;
        }
        return yaml::Node::sequence(items, listStyle);
    }
    if (value.isMap()) {
        QList<yaml::Entry> entries;
        for (const auto &[key, entry] : value.entries().asKeyValueRange())
            entries << yaml::Entry{key, valueToYaml(entry, field, listStyle)};
        return yaml::Node::map(entries);
    }
    return value.isSet() ? typedScalar(value, field) : yaml::Node();
}

yaml::Node optionalString(const QString &text)
{
    return text.isEmpty() ? yaml::Node() : yaml::Node::string(text);
}

} // namespace netloom::formats
