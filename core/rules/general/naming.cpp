#include "core/rules/general/naming.h"

#include "core/analysis/cluster_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"

#include <algorithm>
#include <map>

namespace netloom::rules {
namespace {

Naming networkNaming(Severity severity, qsizetype shortest = 1, qsizetype longest = 80)
{
    return {.shortest = shortest,
            .longest = longest,
            .advice =
                Tr::tr("Use letters, digits, “_”, “.” and “-”. Start with a letter or digit, and end with a "
                       "letter, digit or “_”."),
            .severity = severity};
}

bool hasDomainLabels(const QString &name)
{
    const QStringList labels = name.split('.');
    return labels.size() > 1 && std::ranges::all_of(labels, [](const QString &label) {
               return !label.isEmpty() && label.size() <= 63;
           });
}

Naming poolNaming(qsizetype longest)
{
    return {.longest = longest,
            .letters = Naming::Letters::LowerCase,
            .first = {.hasDigits = false},
            .middle = {},
            .last = {},
            .advice = Tr::tr("Use lower-case letters and digits, and start with a letter."),
            .severity = Severity::Error};
}

} // namespace

const Naming &Naming::of(const Element &element)
{
    static const Naming unconfirmed = networkNaming(Severity::Warning);
    static const Naming windowsPool = poolNaming(6);
    static const std::map<const Kind *, Naming> byKind{
        {&kinds::vnet(), networkNaming(Severity::Error, 2, 64)},
        {&kinds::subnet(), networkNaming(Severity::Error)},
        {&kinds::peering(), networkNaming(Severity::Error)},
        {&kinds::nodePool(), poolNaming(12)},
        {&kinds::privateEndpoint(), networkNaming(Severity::Warning, 2, 64)},
        {&kinds::dnsZone(),
         {.longest = 253,
          .first = {"_"},
          .isDomain = true,
          .advice =
              Tr::tr("Use two or more labels of at most 63 letters, digits, “_” and “-”, joined by “.”.")}},
        {&kinds::identity(),
         {.shortest = 3,
          .longest = 128,
          .middle = {"_-"},
          .last = {"_-"},
          .advice = Tr::tr("Use letters, digits, “_” and “-”, and start with a letter or digit.")}},
        {&kinds::resourceGroup(),
         {.longest = 90,
          .letters = Letters::Any,
          .first = {"_.-()"},
          .middle = {"_.-()"},
          .last = {"_-()"},
          .advice = Tr::tr("Use letters, digits, “_”, “.”, “-” and parentheses, and do not end with “.”.")}},
        {&kinds::aksCluster(),
         {.longest = 63,
          .middle = {"_-"},
          .last = {},
          .advice = Tr::tr("Use letters, digits, “_” and “-”, with a letter or digit at both ends."),
          .severity = Severity::Error}},
    };
    if (const auto *pool = element.as<NodePool>(); pool && pool->osType.is(u"Windows"))
        return windowsPool;
    const auto found = byKind.find(element.kind);
    return found == byKind.end() ? unconfirmed : found->second;
}

bool Naming::allows(const Characters &characters, QChar character) const
{
    if (character.isLetter() && letters == Letters::Any)
        return true;
    return (character >= 'a' && character <= 'z')
           || (character >= 'A' && character <= 'Z' && letters == Letters::Ascii)
           || (character >= '0' && character <= '9' && characters.hasDigits)
           || characters.marks.contains(character);
}

bool Naming::accepts(const QString &name) const
{
    return hasRightLength(name) && (!isDomain || hasDomainLabels(name)) && allows(first, name.front())
           && allows(last, name.back())
           && std::ranges::all_of(name, [this](QChar character) { return allows(middle, character); });
}

QString Naming::sanitised(const QString &name, qsizetype length) const
{
    // Decomposing keeps the “e” of an “é”.
    const QString plain = letters == Letters::Any ? name : name.normalized(QString::NormalizationForm_D);
    QString result;
    for (const QChar character : letters == Letters::LowerCase ? plain.toLower() : plain) {
        if (allows(result.isEmpty() ? first : middle, character))
            result += character;
        else if (!character.isMark() && middle.marks.contains('-') && !result.isEmpty()
                 && !result.endsWith('-'))
            result += '-';
    }
    result.truncate(length);
    while (!result.isEmpty() && !allows(last, result.back()))
        result.chop(1);
    return result;
}

QString Naming::freeNameFor(const Element &element, const QList<const Element *> &siblings) const
{
    QSet<QString> taken;
    for (const Element *sibling : siblings) {
        if (sibling != &element && sibling->kind == element.kind)
            taken << sibling->name.text.toLower();
    }
    QString wanted = sanitised(element.name.text, longest);
    if (wanted.size() < shortest)
        wanted = sanitised(element.kind->suggestedName + '-' + wanted, longest);

    if (isDomain) {
        wanted = wanted.split('.', Qt::SkipEmptyParts).join('.');
        if (!wanted.contains('.'))
            wanted += ".internal";
    }

    QString name = wanted;
    for (int number = 2; taken.contains(name.toLower()); ++number) {
        const QString suffix =
            (middle.marks.contains('-') ? QString("-") : QString()) + QString::number(number);
        name = sanitised(wanted, longest - suffix.size()) + suffix;
    }
    return name;
}

} // namespace netloom::rules
