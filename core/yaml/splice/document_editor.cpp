#include "core/yaml/splice/document_editor.h"

#include "core/yaml/splice/block_editor.h"
#include "core/yaml/splice/flow_layout.h"
#include "core/yaml/splice/gaps.h"
#include "core/yaml/splice/item_matching.h"

namespace netloom::yaml {

namespace {

class DocumentEditor
{
public:
    DocumentEditor(const Original &original, const QString &fileName)
        : m_original(original)
        , m_text(original.text())
        , m_output(original)
        , m_blocks(original, m_output)
        , m_indentation(Indentation::ofFile(original))
        , m_isJsonFile(fileName.endsWith(u".json", Qt::CaseInsensitive))
    {
        for (qsizetype i = 0; i < original.documents().size(); ++i)
            m_parts.append(original.document(i));
    }

    QByteArray run(const QList<Node> &wanted)
    {
        QList<Range> lines;
        for (const DocumentPart &part : std::as_const(m_parts))
            lines.append({part.begin, part.root.end});
        Range trailer{lines.isEmpty() ? m_text.size() : lines.last().end, m_text.size()};

        const QList<Match> matches = matchDocuments(wanted);
        Gaps gaps(m_text, m_output, lines, matches);
        m_output.copyFiller(header());
        const Match *previous = nullptr;
        for (const Match &match : matches) {
            // What stands below a document belongs to it more than to one that is added.
            if (previous && previous->stays && previous->old == lines.size() - 1)
                m_output.copyFiller(std::exchange(trailer, {}));
            gaps.writeBefore(match, previous && previous->stays);
            writeOpening(match, previous);
            writeRoot(match);
            previous = &match;
        }
        gaps.writeRest();
        m_output.copyFiller(trailer);
        return m_output.finish();
    }

private:
    QList<Match> matchDocuments(const QList<Node> &wanted) const
    {
        if (wanted.size() == 1 && m_parts.size() == 1)
            return {Match{.value = wanted.first(), .old = 0, .stays = true}};
        return matchItems(m_original, m_original.documents(), wanted);
    }

    Range header() const { return {0, m_parts.isEmpty() ? m_text.size() : m_parts.first().begin}; }

    /// Whether the last document in these lines is empty by saying so, as "null" does, and is still open.
    bool endsInContent(Range lines) const
    {
        bool hasContent = false;
        for (qsizetype line = lines.begin; line < lines.end; line = m_text.nextLine(line)) {
            const bool isMarker = m_text.isMarkerLine(line) || m_text.isMarkerLine(line, '.');
            const qsizetype rest = isMarker ? line + 3 : line;
            hasContent =
                (hasContent && !isMarker) || !(m_text.isBlankLine(rest) || m_text.isCommentLine(rest));
        }
        return hasContent;
    }

    void writeOpening(const Match &match, const Match *previous)
    {
        const QByteArrayView last = m_output.lastLine();
        const bool isSeparated = last.isEmpty() || last == QByteArrayView("---");
        const bool followsAsBefore =
            previous ? previous->stays && match.stays && previous->old + 1 == match.old : match.old == 0;
        if (match.old >= 0 && m_parts[match.old].marker >= 0) {
            const DocumentPart &part = m_parts[match.old];
            const Range opening{part.begin, part.root.head};
            const bool hasDirective = m_text[m_text.skipToToken(part.begin)] == '%';
            if (hasDirective && !last.isEmpty() && !last.startsWith("...") && !followsAsBefore)
                m_output.write("...\n");
            const bool becameFirst = !previous && match.old > 0;
            if (!(becameFirst && isSeparated && m_text.slice(opening).trimmed() == QByteArrayView("---")))
                m_output.copyFiller(opening);
        } else if (previous ? !isSeparated && !followsAsBefore : endsInContent(header())) {
            m_output.write("---\n");
        }
    }

    void writeRoot(const Match &match)
    {
        if (match.old < 0) {
            m_indentation = m_indentation.around(m_original, std::exchange(m_neighbour, {}));
            m_blocks.writeNewRoot(match.value, m_indentation);
            return;
        }
        const Child &root = m_parts[match.old].root;
        const bool asJson = root.value.isCollection() && isJson(m_original, root.value)
                            && (m_isJsonFile || !root.value.isEmpty());
        m_blocks.editRoot(root, match.value, m_indentation, asJson);
        m_neighbour = root.value;
    }

    const Original &m_original;
    TextView m_text;
    Output m_output;
    BlockEditor m_blocks;
    Indentation m_indentation;
    bool m_isJsonFile;
    QList<DocumentPart> m_parts;
    Node m_neighbour;
};

} // namespace

QByteArray editDocuments(const Original &original, const QList<Node> &wanted, const QString &fileName)
{
    return DocumentEditor(original, fileName).run(wanted);
}

} // namespace netloom::yaml
