#include "core/yaml/refusal.h"

#include "core/base/tr.h"
#include "core/yaml/reader.h"

namespace netloom::yaml {

Refusal::Refusal(QString message, int line)
    : message(std::move(message))
    , line(line)
{}

Refusal Refusal::badStructure(int line)
{
    return {Tr::tr("This line does not fit with the ones above it. Check its indentation, and look for a "
                   "missing colon, dash or \"---\"."),
            line};
}

Refusal Refusal::complexKey(int line)
{
    return {Tr::tr("A key must be simple text, written as \"key: value\". Lists, maps, empty keys and \"?\" "
                   "are not supported as keys."),
            line};
}

Refusal Refusal::goTemplate(int line)
{
    return {Tr::tr("This is a Helm or Go template, not YAML yet. Render it first, for example with "
                   "\"helm template\", and open the result."),
            line};
}

Refusal Refusal::strayCharacter(char character, int line)
{
    return {Tr::tr("\"%1\" is not allowed here. If it is part of a value, put the value in quotes.")
                .arg(QLatin1Char(character)),
            line};
}

Refusal Refusal::tooDeep(int line)
{
    return {Tr::tr("Lists and maps are nested more than %1 levels deep.").arg(limits::depth), line};
}

Refusal Refusal::unknownAlias(int line)
{
    return {Tr::tr("This alias names no anchor above it in the same document. If it is text that starts with "
                   "\"*\", put it in quotes."),
            line};
}

} // namespace netloom::yaml
