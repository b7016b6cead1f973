#include "core/yaml/scanned_file.h"

#include "core/base/tr.h"
#include "core/yaml/census_taker.h"
#include "core/yaml/outline_parser.h"
#include "core/yaml/refusal.h"
#include "core/yaml/tree_builder.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

QByteArrayView numberedLine(TextView text, int number)
{
    qsizetype start = 0;
    for (int i = 1; i < number; ++i)
        start = text.nextLine(start);
    return text.slice(start, text.lineEnd(start));
}

/// As in "{{ include "name" . }}".
bool hasQuotesInTemplate(QByteArrayView line)
{
    const qsizetype open = line.indexOf("{{");
    const qsizetype close = line.lastIndexOf("}}");
    return open >= 0 && close > open && line.first(open).count('"') % 2 == 1
           && line.first(close).sliced(open).contains('"');
}

/// As in "${DISABLED} key: value", where the variable may become a "#".
bool startsWithLoneVariable(QByteArrayView line)
{
    line = line.trimmed();
    const qsizetype close = line.indexOf('}');
    return line.startsWith("${") && close > 0 && TextView::endsWord(TextView(line)[close + 1]);
}

/// In the indentation, or after a colon or dash.
bool hasNoBreakSpaceAsSyntax(QByteArrayView line)
{
    const qsizetype space = line.indexOf("\xC2\xA0");
    if (space < 0)
        return false;
    const QByteArrayView before = line.first(space);
    return before.trimmed().isEmpty() || before.endsWith(':') || before.endsWith('-');
}

/// Some causes show only as a syntax error, which would be no help.
Refusal withTrueCause(const Refusal &refusal, TextView text)
{
    const QByteArrayView line = numberedLine(text, refusal.line);
    if (hasQuotesInTemplate(line))
        return Refusal::goTemplate(refusal.line);
    if (startsWithLoneVariable(line)) {
        return {
            Tr::tr("The variable that starts this line stands for YAML syntax, not for a value. Substitute "
                   "it first, and open the result."),
            refusal.line};
    }
    // Such a line is plain text to YAML, which may stumble only at the next.
    for (const int number : {std::max(refusal.line - 1, 1), refusal.line}) {
        if (hasNoBreakSpaceAsSyntax(numberedLine(text, number))) {
            return {
                Tr::tr("This line has a no-break space, as text copied from a web page often does. Replace "
                       "it with a plain space."),
                number};
        }
    }
    return refusal;
}

Error errorOf(const Refusal &refusal, const Source &source, const QString &fileName)
{
    const Refusal explained = withTrueCause(refusal, TextView(source.text));
    return Error::badInput(explained.message, fileName, explained.line);
}

} // namespace

Result<ScannedFile> ScannedFile::of(const QByteArray &bytes, const QString &fileName)
{
    if (bytes.size() > limits::bytes) {
        return Error::badInput(
            Tr::tr("The file is larger than %1 MB. Split it into several.").arg(limits::bytes / 1024 / 1024),
            fileName);
    }
    const Encoding encoding = Encoding::of(bytes);
    const Result<QByteArray> text = encoding.decode(bytes);
    if (!text)
        return Error::badInput(text.error().message, fileName, text.error().line);

    ScannedFile file;
    file.m_stream = {fileName, bytes, {}, std::make_shared<Source>(Source{encoding, *text, qHash(*text)})};
    try {
        file.m_scan = std::make_shared<Scan>(scan(TextView(*text)));
        file.m_census = takeCensus(TextView(*text), file.m_scan->tokens);
    } catch (const Refusal &refusal) {
        return errorOf(refusal, *file.m_stream.source, fileName);
    }
    return file;
}

Result<Stream> ScannedFile::parse() const
{
    const auto source = std::make_shared<Source>(*m_stream.source);
    try {
        TreeBuilder builder(*source, m_scan->tokens);
        parseOutline(m_scan->outline, builder);
        builder.finish();
    } catch (const Refusal &refusal) {
        return errorOf(refusal, *source, m_stream.fileName);
    }
    return Stream{m_stream.fileName, m_stream.bytes, source->documents, source};
}

} // namespace netloom::yaml
