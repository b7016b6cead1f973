#include "core/yaml/scanned_file.h"
#include "core/yaml/splice.h"
#include "core/yaml/writer.h"
#include "tests/core/yaml/random_edits.h"
#include "tests/fuzz/harnesses.h"

#include <algorithm>

namespace netloom::fuzz {
namespace {

/// Edits nest a few levels more, and aliases can make a small text too slow to check.
bool isModest(const yaml::Node &node, int depth, int &room)
{
    const auto fits = [&](const yaml::Node &child) { return isModest(child, depth + 1, room); };
    return --room > 0 && depth < yaml::limits::depth / 3 && std::ranges::all_of(node.items(), fits)
           && std::ranges::all_of(node.entries(), fits, &yaml::Entry::value);
}

/// The limits rest on the census, so it must miss nothing.
void checkCensus(const yaml::Node &node, qsizetype level, yaml::Census &left)
{
    require(--left.values >= 0, "the census counts every value");
    require(!node.isCollection() || level < left.depth, "the census counts every level");
    for (const yaml::Node &item : node.items())
        checkCensus(item, level + 1, left);
    for (const yaml::Entry &entry : node.entries())
        checkCensus(entry.value, level + 1, left);
}

} // namespace

void checkYaml(const QByteArray &input)
{
    const Result<yaml::ScannedFile> scanned = yaml::ScannedFile::of(input);
    const Result<yaml::Stream> stream = scanned ? scanned->parse() : scanned.error();
    if (!stream) {
        const Error &error = stream.error();
        require(!error.message.isEmpty(), "a refusal has a cause");
        require(error.line >= 1 && error.line <= 1 + input.count('\n') + input.count('\r'),
                "a refusal names a line of the text");
        return;
    }
    if (int room = 5000; !isModest(yaml::Node::sequence(stream->documents), 0, room))
        return;

    yaml::Census census = scanned->census();
    for (const yaml::Node &document : stream->documents)
        checkCensus(document, 0, census);

    const Result<yaml::Stream> rewritten = yaml::read(yaml::write(stream->documents));
    require(rewritten && rewritten->documents == stream->documents, "what is written reads back the same");

    const Result<QByteArray> unedited = yaml::splice(*stream, rewritten->documents);
    require(unedited && *unedited == input, "saving the same content changes no byte");

    yaml::RandomTrees random(qChecksum(input));
    const QList<yaml::Node> edited = yaml::randomEdit(random, stream->documents);
    // The splice reads its own result back, and fails if that differs.
    if (!yaml::splice(*stream, edited))
        require(false, "this edit can be saved:\n" + yaml::write(edited));
}

} // namespace netloom::fuzz
