#include "core/yaml/node.h"

#include "core/yaml/node_data.h"
#include "core/yaml/scalar_syntax.h"
#include "core/yaml/scalar_types.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

constexpr qsizetype largestUnindexedMap = 32;

template<typename T>
const T &contentAs(const Node &node)
{
    if (const T *content = std::get_if<T>(&node.data().content))
        return *content;
    static const T none;
    return none;
}

qsizetype searchKey(const QList<Entry> &entries, QStringView key)
{
    const auto found = std::ranges::find_if(entries, [key](const Entry &entry) { return entry.key == key; });
    return found == entries.end() ? -1 : found - entries.begin();
}

const Entry *findEntry(const Node &map, QStringView key)
{
    const QList<Entry> &entries = map.entries();
    qsizetype position = -1;
    if (const auto &index = map.data().keyIndex) {
        std::call_once(index->built, [&] {
            for (qsizetype i = 0; i < entries.size(); ++i)
                index->positions.insert(entries[i].key, i);
        });
        position = index->positions.value(key, -1);
    } else {
        position = searchKey(entries, key);
    }
    return position < 0 ? nullptr : &entries[position];
}

const Node &childAt(const Node &parent, const Step &step)
{
    static const Node missing;
    if (const auto *key = std::get_if<QString>(&step)) {
        const Entry *entry = findEntry(parent, *key);
        return entry ? entry->value : missing;
    }
    const qsizetype index = std::get<qsizetype>(step);
    return index >= 0 && index < parent.items().size() ? parent.items()[index] : missing;
}

/// A collection with the span and style of `model`, if that is of the same type.
template<typename Child>
Node withChildren(const Node &model, QList<Child> children)
{
    const bool isAlike = std::holds_alternative<QList<Child>>(model.data().content);
    Node::Data data = isAlike ? model.data() : Node::Data{.style = Node::Style::Block};
    data.content = std::move(children);
    return Node(std::move(data));
}

Node withChild(const Node &parent, const Step &step, const Node &child)
{
    if (const auto *key = std::get_if<QString>(&step))
        return parent.with(*key, child);
    const qsizetype index = std::get<qsizetype>(step);
    if (index < 0)
        return parent;
    QList<Node> items = parent.items();
    if (index >= items.size())
        items.resize(index + 1, Node::null());
    items[index] = child;
    return parent.withItems(items);
}

Node withDescendant(const Node &node, const Path &path, qsizetype depth, const Node &value)
{
    if (depth == path.size())
        return value;
    const Node child = withDescendant(childAt(node, path[depth]), path, depth + 1, value);
    return withChild(node, path[depth], value.isMissing() && child.isEmpty() ? Node() : child);
}

bool haveSameEntries(const Node &a, const Node &b)
{
    if (a.entries().size() != b.entries().size())
        return false;
    for (qsizetype i = 0; i < a.entries().size(); ++i) {
        const Entry &entry = a.entries()[i];
        const Entry *other = b.entries()[i].key == entry.key ? &b.entries()[i] : findEntry(b, entry.key);
        if (!other || other->value != entry.value)
            return false;
    }
    return true;
}

} // namespace

Node::Node(Data data)
{
    const auto *entries = std::get_if<QList<Entry>>(&data.content);
    const bool isLarge = entries && entries->size() > largestUnindexedMap;
    data.keyIndex = isLarge ? std::make_shared<Data::KeyIndex>() : nullptr;
    m_data = std::make_shared<const Data>(std::move(data));
}

Node Node::null()
{
    return Node(Data{.content = nullptr});
}

Node Node::string(const QString &text)
{
    if (text.contains(u'\n') && fitsLiteral(text))
        return Node(Data{.content = text, .style = Style::Literal, .typing = Data::Typing::String});
    if (!fitsPlain(text, Context::Block) || anyParserRetypes(text))
        return quoted(text);
    // The quotes in ${NAME:=""} are meant as YAML's, so they must not end up inside others.
    if (hasPlaceholder(text) && (text.contains(u'"') || text.contains(u'\'')))
        return bare(text);
    return Node(Data{.content = text, .typing = Data::Typing::String});
}

Node Node::quoted(const QString &text)
{
    return Node(Data{.content = text, .style = Style::DoubleQuoted, .typing = Data::Typing::String});
}

Node Node::bare(const QString &text)
{
    if (spellsNull(text))
        return null();
    return fitsPlain(text, Context::Block) ? Node(Data{.content = text}) : quoted(text);
}

Node Node::sequence(const QList<Node> &items, Style style)
{
    return Node(Data{.content = QList<Node>(), .style = style}).withItems(items);
}

Node Node::map(const QList<Entry> &entries, Style style)
{
    return Node(Data{.content = QList<Entry>(), .style = style}).withEntries(entries);
}

Node Node::map()
{
    return map(QList<Entry>());
}

const Node::Data &Node::data() const
{
    if (m_data)
        return *m_data;
    static const Data missing;
    return missing;
}

Node::Type Node::type() const
{
    return m_data ? static_cast<Type>(m_data->content.index()) : Type::Missing;
}

bool Node::isEmpty() const
{
    return !isScalar() && items().isEmpty() && entries().isEmpty();
}

bool Node::isString() const
{
    if (!isScalar())
        return false;
    if (m_data->typing == Data::Typing::ByText)
        return !kubernetesRetypes(text());
    return m_data->typing == Data::Typing::String;
}

Node::Style Node::style() const
{
    return data().style;
}

Span Node::span() const
{
    return data().span;
}

const QString &Node::text() const
{
    return contentAs<QString>(*this);
}

const QList<Node> &Node::items() const
{
    return contentAs<QList<Node>>(*this);
}

const QList<Entry> &Node::entries() const
{
    return contentAs<QList<Entry>>(*this);
}

Node Node::operator[](QStringView key) const
{
    const Entry *entry = findEntry(*this, key);
    return entry ? entry->value : Node();
}

Node Node::at(const Path &path) const
{
    const Node *node = this;
    for (const Step &step : path)
        node = &childAt(*node, step);
    return *node;
}

int Node::lineOf(const Path &path) const
{
    int line = span().line;
    const Node *node = this;
    for (const Step &step : path) {
        const auto *key = std::get_if<QString>(&step);
        const Entry *entry = key ? findEntry(*node, *key) : nullptr;
        node = entry ? &entry->value : &childAt(*node, step);
        if (const Span place = entry ? entry->keySpan : node->span(); place.isValid())
            line = place.line;
    }
    return line;
}

Node Node::with(const QString &key, const Node &value) const
{
    QList<Entry> changed = entries();
    const qsizetype position = searchKey(changed, key);
    if (position >= 0 && value.isMissing())
        changed.removeAt(position);
    else if (position >= 0)
        changed[position].value = value;
    else if (!value.isMissing())
        changed.append({key, value});
    return withChildren(*this, std::move(changed));
}

Node Node::withAt(const Path &path, const Node &value) const
{
    if (value.isMissing() && at(path).isMissing())
        return *this;
    return withDescendant(*this, path, 0, value);
}

Node Node::withItems(const QList<Node> &items) const
{
    QList<Node> present = items;
    present.removeIf([](const Node &item) { return item.isMissing(); });
    return withChildren(*this, std::move(present));
}

Node Node::withEntries(const QList<Entry> &entries) const
{
    QList<Entry> present = entries;
    present.removeIf([](const Entry &entry) { return entry.value.isMissing(); });
    return withChildren(*this, std::move(present));
}

Node Node::detached() const
{
    Data copy = data();
    copy.span = {};
    copy.origin = 0;
    if (auto *items = std::get_if<QList<Node>>(&copy.content)) {
        for (Node &item : *items)
            item = item.detached();
    } else if (auto *entries = std::get_if<QList<Entry>>(&copy.content)) {
        for (Entry &entry : *entries)
            entry = {entry.key, entry.value.detached()};
    }
    return Node(std::move(copy));
}

bool Node::operator==(const Node &other) const
{
    if (m_data == other.m_data)
        return true;
    if (type() != other.type() || data().tag != other.data().tag)
        return false;
    if (isScalar())
        return text() == other.text()
               && (data().typing == other.data().typing || isString() == other.isString());
    return isMap() ? haveSameEntries(*this, other) : items() == other.items();
}

} // namespace netloom::yaml
