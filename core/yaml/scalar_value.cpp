#include "core/yaml/scalar_value.h"

#include "core/yaml/scalar_types.h"

namespace netloom::yaml {

namespace {

/// QString::fromUtf8 would drop a leading U+FEFF.
QString exactText(QByteArrayView utf8)
{
    if (!utf8.startsWith('\xEF'))
        return QString::fromUtf8(utf8);
    return QString::fromUtf8(' ' + utf8.toByteArray()).sliced(1);
}

/// In a plain scalar, a line break reads as a space and a blank line as a line break.
QString foldedText(TextView plain)
{
    QByteArray folded;
    for (qsizetype line = 0; line < plain.size(); line = plain.nextLine(line)) {
        if (plain.isBlankLine(line)) {
            folded += '\n';
            continue;
        }
        if (line > 0 && !folded.endsWith('\n'))
            folded += ' ';
        folded += plain.slice(line, plain.lineEnd(line)).trimmed();
    }
    return exactText(folded);
}

Node::Style styleStartingWith(char c)
{
    switch (c) {
    case '\'':
        return Node::Style::SingleQuoted;
    case '"':
        return Node::Style::DoubleQuoted;
    case '|':
        return Node::Style::Literal;
    default:
        return Node::Style::Folded;
    }
}

} // namespace

Node::Data scalarData(TextView text, const Token &token, const std::string &decoded)
{
    const QByteArrayView written = text.slice(token.begin, token.end);
    if (token.kind == Token::Kind::Plain)
        return {text.hasBreak(token.begin, token.end) ? foldedText(TextView(written)) : exactText(written)};
    return {
        exactText(token.kind == Token::Kind::Quoted ? written.sliced(1).chopped(1) : QByteArrayView(decoded)),
        styleStartingWith(written.front()), Node::Data::Typing::String};
}

void applyTag(Node::Data &data, const std::string &tag)
{
    using Typing = Node::Data::Typing;
    const auto *text = std::get_if<QString>(&data.content);
    if (tag.empty() || tag == "?") {
        if (text && spellsNull(*text))
            data.content = nullptr;
        return;
    }

    data.typing = Typing::String;
    if (tag == "!")
        return;
    const QByteArray name = QByteArray::fromStdString(tag).replace("tag:yaml.org,2002:", "!!");
    if (name == "!!null" && text) {
        data.content = nullptr;
    } else if ((name == "!!int" || name == "!!bool") && text && !text->isEmpty() && !spellsNull(*text)
               && kubernetesRetypes(*text)) {
        data.typing = Typing::NotString;
    } else if (name != "!!str" && name != "!!map" && name != "!!seq") {
        data.tag = name.startsWith('!') ? name : "!<" + name + '>';
        if (name == "!!int" || name == "!!bool" || name == "!!float")
            data.typing = Typing::NotString;
    }
}

} // namespace netloom::yaml
