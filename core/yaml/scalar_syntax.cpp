#include "core/yaml/scalar_syntax.h"

#include "core/yaml/node_data.h"
#include "core/yaml/scalar_scan.h"
#include "core/yaml/scalar_types.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// Control characters, and those that some parser takes for a line end or a byte order mark.
bool needsEscape(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 || code == 0xfeff
           || code >= 0xfffe;
}

bool fitsOneLine(QStringView text)
{
    return std::ranges::none_of(text, needsEscape);
}

bool startsLikePlain(QStringView text, Context context)
{
    if (text.startsWith(u"---") || text.startsWith(u"..."))
        return text.size() > 3 && text[3] != u' ';
    if (text.front() == u'-' || (context == Context::Block && QStringView(u"?:").contains(text.front())))
        return text.size() > 1 && text[1] != u' ';
    return !QStringView(u" ?:,[]{}#&*!|>'\"%@`").contains(text.front());
}

bool readsWholeInFlow(const QByteArray &plain)
{
    return endOfPlain(TextView(plain), 0, -1, true) == plain.size();
}

/// Only escapes that JSON has too.
QByteArray doubleQuoted(QStringView text)
{
    constexpr QStringView special = u"\"\\\n\r\t";
    constexpr QStringView letters = u"\"\\nrt";
    QString escaped;
    for (const QChar character : text) {
        if (const qsizetype index = special.indexOf(character); index >= 0)
            escaped.append(u'\\').append(letters[index]);
        else if (needsEscape(character))
            escaped += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, u'0');
        else
            escaped += character;
    }
    return (u'"' + escaped + u'"').toUtf8();
}

QByteArray singleQuoted(QString text)
{
    return '\'' + text.replace(u'\'', "''").toUtf8() + '\'';
}

Spelling blockScalar(QStringView text, Node::Style style)
{
    const bool endsLine = text.endsWith(u'\n');
    const QStringView lines = text.chopped(endsLine ? 1 : 0);
    const QByteArray indicator = style == Node::Style::Folded && !lines.contains(u'\n') ? ">" : "|";
    return {endsLine ? indicator : indicator + '-', lines.toUtf8()};
}

bool staysStringWhenPlain(const Node &scalar)
{
    return scalar.data().typing == Node::Data::Typing::ByText || !anyParserRetypes(scalar.text());
}

} // namespace

bool hasPlaceholder(QStringView text)
{
    return text.contains(u"${");
}

bool hasOpenPlaceholder(QStringView text)
{
    int depth = 0;
    for (qsizetype i = 1; i < text.size(); ++i) {
        if (text[i] == u'{' && (depth > 0 || text[i - 1] == u'$'))
            ++depth;
        else if (text[i] == u'}' && depth > 0)
            --depth;
    }
    return depth > 0;
}

bool isBarePlaceholder(const Node &node)
{
    return node.data().typing == Node::Data::Typing::ByText && hasPlaceholder(node.text())
           && fitsPlain(node.text(), Context::Block);
}

bool fitsPlain(QStringView text, Context context)
{
    if (context == Context::Json || text.isEmpty() || !startsLikePlain(text, context) || !fitsOneLine(text))
        return false;
    if (text.endsWith(u' ') || text.endsWith(u':') || text.contains(u": ") || text.contains(u" #")
        || text.contains(u"{{") || hasOpenPlaceholder(text))
        return false;
    const auto endsFlowScalar = [](QChar character) { return QStringView(u",[]{}?").contains(character); };
    return context == Context::Block || std::ranges::none_of(text, endsFlowScalar);
}

bool fitsLiteral(QStringView text)
{
    if (text.isEmpty() || text.front().isSpace() || text.endsWith(u"\n\n"))
        return false;
    for (const QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const auto isUnsafe = [](QChar character) { return character != u'\t' && needsEscape(character); };
        if (line.back().isSpace() || std::ranges::any_of(line, isUnsafe))
            return false;
    }
    return true;
}

QByteArray Spelling::indentedBody(qsizetype column) const
{
    QByteArray text;
    if (body.isEmpty())
        return text;
    for (const QByteArray &line : body.split('\n'))
        text += line.isEmpty() ? QByteArray("\n") : QByteArray(column, ' ') + line + '\n';
    return text;
}

Spelling spell(const Node &scalar, Node::Style style, Context context)
{
    using Style = Node::Style;
    if (!scalar.isScalar())
        return {"null"};
    const QString &text = scalar.text();
    if (!scalar.isString() && fitsPlain(text, Context::Flow))
        return {text.toUtf8()};
    if (isBarePlaceholder(scalar)
        && (context == Context::Block || (context == Context::Flow && readsWholeInFlow(text.toUtf8()))))
        return {text.toUtf8()};
    if (style == Style::Plain && fitsPlain(text, context) && staysStringWhenPlain(scalar))
        return {text.toUtf8()};
    if (style == Style::SingleQuoted && context != Context::Json && fitsOneLine(text))
        return {singleQuoted(text)};
    const bool wantsBlock =
        style == Style::Literal || style == Style::Folded || (style == Style::Plain && text.contains(u'\n'));
    if (wantsBlock && context == Context::Block && fitsLiteral(text))
        return blockScalar(text, style);
    return {doubleQuoted(text)};
}

Node::Style styleReplacing(const Node &old, const Node &wanted)
{
    return old.isString() && old.style() != Node::Style::Plain ? old.style() : wanted.style();
}

QByteArray spellKey(const QString &key, Context context)
{
    return fitsPlain(key, context) && !anyParserRetypes(key) ? key.toUtf8() : doubleQuoted(key);
}

} // namespace netloom::yaml
