#include "core/formats/design_file.h"

#include "core/analysis/implied.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/design_writer.h"
#include "core/formats/limits.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "core/yaml/splice.h"
#include "core/yaml/writer.h"

namespace netloom::formats {
namespace {

class DesignFileSource final : public Source
{
public:
    DesignFileSource(Content content, yaml::Stream stream, QHash<ResourceId, yaml::Node> nodes)
        : Source(std::move(content))
        , m_stream(std::move(stream))
        , m_nodes(std::move(nodes))
    {}

    Format format() const override { return Format::DesignFile; }

    Result<QList<File>> render(const Design &edited) const override
    {
        const yaml::Node root = writeDesign({m_stream.documents.value(0), m_nodes, design()}, edited);
        const Result<QByteArray> text =
            m_stream.documents.isEmpty() ? yaml::write({root}) : yaml::splice(m_stream, {root});
        if (!text)
            return text.error();
        return QList<File>{{m_stream.fileName, *text}};
    }

private:
    yaml::Stream m_stream;
    QHash<ResourceId, yaml::Node> m_nodes;
};

const Kind *kindListedAs(const QString &collection, const QList<const Kind *> &candidates)
{
    const auto found = std::ranges::find(candidates, collection, &Kind::collection);
    return found == candidates.end() ? nullptr : *found;
}

class DesignFileReader
{
public:
    explicit DesignFileReader(const yaml::Stream &stream)
        : m_stream(stream)
        , m_root(stream.documents.first())
    {}

    Result<std::shared_ptr<const Source>> run()
    {
        if (const Status status = checkVersion(); !status)
            return status.error();
        for (const yaml::Entry &entry : m_root.entries()) {
            if (const Status status = readTopLevel(entry); !status)
                return status.error();
        }
        linkReferences(NameIndex(m_design));
        m_design = withImplied(m_design);
        if (const Status status = readLayout(NameIndex(m_design)); !status)
            return status.error();
        return std::shared_ptr<const Source>(
            std::make_shared<DesignFileSource>(Source::Content{m_design, m_map}, m_stream, m_nodes));
    }

private:
    Error errorAt(int line, const QString &message) const
    {
        return Error::badInput(message, m_stream.fileName, line);
    }

    Status checkVersion() const
    {
        const int line = m_root.lineOf({designKeys::version});
        const std::optional<int> version = valueFromYaml(m_root[designKeys::version]).toInt();
        if (!version || *version < 1)
            return errorAt(line, Tr::tr("A design file starts with its format version: “netloom: %1”.")
                                     .arg(designFormatVersion));
        if (*version > designFormatVersion) {
            return errorAt(
                line,
                Tr::tr("This design is in format %1, from a newer Netloom. This one reads up to format %2.")
                    .arg(*version)
                    .arg(designFormatVersion));
        }
        if (m_stream.documents.size() > 1)
            return errorAt(m_stream.documents[1].span().line,
                           Tr::tr("A design file holds one document, and this is a second."));
        return {};
    }

    Status expect(yaml::Node::Type type, const yaml::Entry &entry) const
    {
        if (entry.value.type() == type || entry.value.type() == yaml::Node::Type::Null)
            return {};
        if (type == yaml::Node::Type::Sequence)
            return errorAt(entry.keySpan.line,
                           Tr::tr("“%1” must be a list, with a dash before each item.").arg(entry.key));
        if (type == yaml::Node::Type::Map)
            return errorAt(entry.keySpan.line,
                           Tr::tr("“%1” must hold lines of the form “name: value”.").arg(entry.key));
        return errorAt(entry.keySpan.line, Tr::tr("“%1” must be a single value.").arg(entry.key));
    }

    Status readTopLevel(const yaml::Entry &entry)
    {
        if (const Kind *kind = kindAtTopLevel(entry.key))
            return readCollection(*kind, entry, {});
        if (entry.key == keys::name) {
            m_design.setName(entry.value.text());
            return expect(yaml::Node::Type::Scalar, entry);
        }
        if (entry.key == designKeys::variables)
            return readVariables(entry);
        if (entry.key == designKeys::kept) {
            m_design.setKeptObjects(entry.value.detached().items());
            return expect(yaml::Node::Type::Sequence, entry);
        }
        if (entry.key == designKeys::layout)
            return expect(yaml::Node::Type::Map, entry);
        // As in Compose files, "x-" keys give anchors a home.
        if (entry.key == designKeys::version || entry.key.startsWith("x-"))
            return {};

        const QString guess = nearMiss(entry.key, topLevelKeys());
        return errorAt(entry.keySpan.line,
                       guess.isEmpty()
                           ? Tr::tr("A design file has no “%1”.").arg(entry.key)
                           : Tr::tr("A design file has no “%1”. Did you mean “%2”?").arg(entry.key, guess));
    }

    Status readVariables(const yaml::Entry &section)
    {
        Variables variables;
        for (const yaml::Entry &entry : section.value.entries()) {
            if (Status status = expect(yaml::Node::Type::Scalar, entry); !status)
                return status;
            if (entry.value.isScalar())
                variables.insert(entry.key, entry.value.text());
        }
        m_design.setVariables(variables);
        return expect(yaml::Node::Type::Map, section);
    }

    Status readCollection(const Kind &kind, const yaml::Entry &collection, ResourceId parent)
    {
        for (const yaml::Node &item : collection.value.items()) {
            if (!item.isMap())
                return errorAt(
                    item.span().line,
                    Tr::tr("Each item of “%1” must have a “name:” and other fields.").arg(collection.key));
            if (Status status = checkLimits(item); !status)
                return status;
            if (Status status = readResource(kind, item, parent); !status)
                return status;
        }
        return expect(yaml::Node::Type::Sequence, collection);
    }

    Status checkLimits(const yaml::Node &resource) const
    {
        if (m_design.size() == limits::resources)
            return limits::tooManyResources(m_stream.fileName, resource.span().line);
        if (resource.entries().size() > limits::keysOfResource)
            return limits::tooManyKeys(m_stream.fileName, resource.span().line);
        return {};
    }

    Status readResource(const Kind &kind, const yaml::Node &node, ResourceId parent)
    {
        const QList<const Kind *> childKinds = kinds::childrenOf(kind);
        Resource resource{.kind = &kind, .owner = parent};
        for (const yaml::Entry &entry : node.entries()) {
            if (entry.key == designKeys::kept)
                resource.kept = entry.value.detached();
            else if (entry.key == keys::owner && !parent && !kind.parent.isEmpty())
                resource.owner = entry.value.text();
            else if (!kindListedAs(entry.key, childKinds))
                resource.set(entry.key, fieldValue(kind.field(entry.key), entry.value));
        }

        const ResourceId id = m_design.add(resource);
        m_nodes.insert(id, node);
        m_map.addResource(id, {m_stream.fileName, node.span().line});
        for (const yaml::Entry &entry : node.entries()) {
            const Kind *childKind = kindListedAs(entry.key, childKinds);
            if (!childKind)
                m_map.addField(id, entry.key, {m_stream.fileName, entry.keySpan.line},
                               itemLines(entry.value));
            else if (Status status = readCollection(*childKind, entry, id); !status)
                return status;
        }
        return {};
    }

    static Value fieldValue(const Field *field, const yaml::Node &node)
    {
        Value value = valueFromYaml(node);
        const bool isLoneItem =
            field && field->shape == FieldShape::List && value.isText() && !value.isEmpty();
        return isLoneItem ? Value::list({value}) : value;
    }

    void linkReferences(const NameIndex &names)
    {
        const Design unlinked = m_design;
        for (const Resource *resource : unlinked.resources()) {
            for (const Field &field : resource->kind->fields) {
                if (field.takesLinks() && resource->values.contains(field.key))
                    m_design.set(resource->id, field.key,
                                 names.linked(resource->value(field.key), field, resource->id));
            }
        }
    }

    Status readLayout(const NameIndex &names)
    {
        const yaml::Node layout = m_root[designKeys::layout];
        for (const yaml::Entry &entry : layout.entries()) {
            const QList<Value> numbers = valueFromYaml(entry.value).items();
            if (numbers.size() != 2 || !isCoordinate(numbers[0]) || !isCoordinate(numbers[1]))
                return errorAt(entry.keySpan.line,
                               Tr::tr("A position is two whole numbers below a million, such as [40, 120]."));
            // A position that a rename by hand has left behind does no harm.
            if (const ResourceId id = names.find(entry.key.section('/', 0, 0), entry.key.section('/', 1), {}))
                m_design.setPosition(id, QPoint(*numbers[0].toInt(), *numbers[1].toInt()));
        }
        return {};
    }

    static bool isCoordinate(const Value &value)
    {
        const std::optional<int> number = value.toInt();
        return number && -1'000'000 < *number && *number < 1'000'000;
    }

    yaml::Stream m_stream;
    yaml::Node m_root;
    Design m_design;
    SourceMap m_map;
    QHash<ResourceId, yaml::Node> m_nodes;
};

} // namespace

bool isDesignFile(const yaml::Stream &stream)
{
    const yaml::Node root = stream.documents.value(0);
    return !root[designKeys::version].isMissing()
           || (root[u"kind"].isMissing()
               && !(root[kinds::resourceGroup().collection].isMissing()
                    && root[kinds::awsEnvironment().collection].isMissing()));
}

Result<std::shared_ptr<const Source>> readDesignFile(const yaml::Stream &stream)
{
    return DesignFileReader(stream).run();
}

std::shared_ptr<const Source> blankDesignFile()
{
    return std::make_shared<DesignFileSource>(Source::Content(), yaml::Stream(),
                                              QHash<ResourceId, yaml::Node>());
}

} // namespace netloom::formats
