#include "core/yaml/scalar_types.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace netloom::yaml {

namespace {

bool spellsBoolean(QStringView text)
{
    static constexpr auto words = std::to_array<QStringView>(
        {u"y",    u"Y",    u"yes",   u"Yes",   u"YES",   u"n",  u"N",  u"no", u"No",  u"NO",  u"true",
         u"True", u"TRUE", u"false", u"False", u"FALSE", u"on", u"On", u"ON", u"off", u"Off", u"OFF"});
    return text.size() <= 5 && std::ranges::find(words, text) != words.end();
}

/// Spares names and address ranges the regular expressions.
bool mayBeNumeric(QStringView text)
{
    return !text.isEmpty() && QStringView(u"0123456789+-.").contains(text.front()) && !text.contains(u'/');
}

} // namespace

bool spellsNull(QStringView text)
{
    return text == u"~" || text == u"null" || text == u"Null" || text == u"NULL";
}

bool kubernetesRetypes(const QString &text)
{
    if (!mayBeNumeric(text))
        return text.isEmpty() || spellsNull(text) || spellsBoolean(text);
    static const QRegularExpression number(QRegularExpression::anchoredPattern(
        uR"([-+]?(0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+|(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|\.(inf|Inf|INF)))"
        uR"(|\.(nan|NaN|NAN))"));
    return number.match(QString(text).remove(u'_')).hasMatch();
}

bool anyParserRetypes(const QString &text)
{
    if (kubernetesRetypes(text) || text == u"=" || text == u"<<")
        return true;
    static const QRegularExpression onlyPyYaml(QRegularExpression::anchoredPattern(
        uR"([-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?)"               // Base 60
        uR"(|\d{4}-\d\d?-\d\d?(([Tt]|\s+)\d\d?:\d\d?:\d\d?.*)?)" // Dates and times
        uR"(|[-+]?(0[xb]|\.)_+)"));                              // Numbers whose digits are all separators
    return mayBeNumeric(text) && onlyPyYaml.match(text).hasMatch();
}

} // namespace netloom::yaml
