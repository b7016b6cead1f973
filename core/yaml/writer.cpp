#include "core/yaml/writer.h"

#include "core/yaml/flow_text.h"
#include "core/yaml/node_data.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

class Emitter
{
public:
    explicit Emitter(const Format &format)
        : m_indent(std::max(format.indent, 1))
        , m_sequenceIndent(format.indentSequences ? m_indent : 0)
    {}

    void writeDocument(const Node &root)
    {
        if (!m_text.isEmpty())
            m_text += "---\n";
        writeValue(root, isWrittenAsBlock(root) ? 0 : m_indent);
    }

    const QByteArray &text() const { return m_text; }

private:
    /// Goes on in the current line. Any further lines are indented to `column`.
    void writeValue(const Node &node, qsizetype column)
    {
        if (isWrittenAsBlock(node)) {
            if (!node.data().tag.isEmpty())
                m_text += node.data().tag + '\n' + QByteArray(column, ' ');
            writeBlock(node, column);
        } else if (node.isCollection()) {
            m_text += tagPrefix(node) + flowText(node) + '\n';
        } else {
            const Spelling spelling = spell(node, node.style(), Context::Block);
            m_text += tagPrefix(node) + spelling.head + '\n' + spelling.indentedBody(column);
        }
    }

    void writeBlock(const Node &collection, qsizetype column)
    {
        for (const Node &item : collection.items()) {
            startLine(column);
            m_text += "- ";
            writeValue(item, column + 2);
        }
        for (const Entry &entry : collection.entries()) {
            startLine(column);
            writeEntry(entry, column);
        }
    }

    void writeEntry(const Entry &entry, qsizetype column)
    {
        const Node &value = entry.value;
        m_text += spellKey(entry.key, Context::Block) + ':';
        if (!isWrittenAsBlock(value)) {
            m_text += ' ';
            writeValue(value, column + m_indent);
            return;
        }
        if (!value.data().tag.isEmpty())
            m_text += ' ' + value.data().tag;
        m_text += '\n';
        writeBlock(value, column + (value.isMap() ? m_indent : m_sequenceIndent));
    }

    /// The first child of an item shares the line of its dash.
    void startLine(qsizetype column)
    {
        if (m_text.endsWith('\n'))
            m_text.append(column, ' ');
    }

    int m_indent;
    int m_sequenceIndent;
    QByteArray m_text;
};

} // namespace

QByteArray write(const QList<Node> &documents, const Format &format)
{
    Emitter emitter(format);
    for (const Node &document : documents) {
        if (!document.isMissing())
            emitter.writeDocument(document);
    }
    return emitter.text();
}

} // namespace netloom::yaml
