#include "core/yaml/reader.h"

#include "core/base/tr.h"
#include "core/yaml/refusal.h"
#include "core/yaml/tree_builder.h"

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

namespace netloom::yaml {

namespace {

Refusal explain(const YAML::Exception &exception, TextView text)
{
    namespace Message = YAML::ErrorMsg;
    const int line = std::clamp(exception.mark.line + 1, 1, text.lineNumber(text.size() - 1));
    const std::string &message = exception.msg;
    if (message.starts_with(Message::UNKNOWN_ANCHOR))
        return Refusal::unknownAlias(line);
    if (message == Message::END_OF_MAP_FLOW || message == Message::END_OF_SEQ_FLOW)
        return {Tr::tr("A comma or a closing bracket is missing here."), line};
    if (message.starts_with(Message::INVALID_ESCAPE) || message.starts_with(Message::INVALID_UNICODE)
        || message == Message::INVALID_HEX) {
        return {Tr::tr("A backslash here starts no valid escape. Double it, or use single quotes."), line};
    }
    if (message == Message::END_OF_MAP || message == Message::END_OF_SEQ || message == Message::MAP_VALUE
        || message == Message::BLOCK_ENTRY)
        return Refusal::badStructure(line);
    return {Tr::tr("This line is not valid YAML (%1).").arg(QString::fromStdString(message)), line};
}

void parse(Source &source)
{
    const TextView text(source.text);
    Scan scanned = scan(text);
    std::istringstream outline(scanned.outline);
    TreeBuilder builder(source, std::move(scanned.tokens));
    try {
        YAML::Parser parser(outline);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception &exception) {
        throw explain(exception, text);
    }
    builder.finish();
}

/// A template with quotes of its own, as in "{{ include "name" . }}", shows only as a syntax error.
bool hasQuotesInTemplate(TextView text, int lineNumber)
{
    qsizetype start = 0;
    for (int i = 1; i < lineNumber; ++i)
        start = text.nextLine(start);
    const QByteArrayView line = text.slice(start, text.lineEnd(start));
    const qsizetype open = line.indexOf("{{");
    const qsizetype close = line.lastIndexOf("}}");
    return open >= 0 && close > open && line.first(open).count('"') % 2 == 1
           && line.first(close).sliced(open).contains('"');
}

} // namespace

Result<Stream> read(const QByteArray &bytes, const QString &fileName)
{
    if (bytes.size() > limits::bytes) {
        return Error::badInput(
            Tr::tr("The file is larger than %1 MB. Split it into several.").arg(limits::bytes / 1024 / 1024),
            fileName);
    }
    auto source = std::make_shared<Source>();
    source->encoding = Encoding::of(bytes);
    const Result<QByteArray> text = source->encoding.decode(bytes);
    if (!text)
        return Error::badInput(text.error().message, fileName, text.error().line);
    source->text = *text;
    source->origin = qHash(*text);

    try {
        parse(*source);
    } catch (const Refusal &refusal) {
        const bool isTemplate = hasQuotesInTemplate(TextView(*text), refusal.line);
        return Error::badInput(isTemplate ? Refusal::goTemplate(refusal.line).message : refusal.message,
                               fileName, refusal.line);
    }
    return Stream{fileName, bytes, source->documents, source};
}

} // namespace netloom::yaml
