// Placeholders that are malformed, or that keep other rules from looking.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/model/expansion_limit.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The first text at any depth that clusterctl would refuse.
QString malformedTextIn(const Value &value)
{
    if (value.isText())
        return value.text().contains("${") && expand(value.text(), {}).isMalformed ? value.text() : QString();
    for (const Value &part : value.isList() ? value.items() : value.entries().values()) {
        if (QString text = malformedTextIn(part); !text.isEmpty())
            return text;
    }
    return {};
}

void checkPlaceholdersOf(const Element &element, const QString &key, Report &report)
{
    const auto isTooLong = [&](const Value &leaf) {
        return leaf.text().contains("${") && expandsTooFar(leaf.text(), report.network().variables());
    };
    const QList<Value> items = typedValue(element, key).items();
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (const QString text = malformedTextIn(items[index]); !text.isEmpty()) {
            report.error(
                {element, key, index},
                Tr::tr("“%1” holds a malformed placeholder. Write ${NAME} or ${NAME:=default}.").arg(text));
        } else if (items[index].hasLeaf(isTooLong)) {
            report.error({element, key, index},
                         Tr::tr("The placeholders in “%1” stand for more than %2 characters.")
                             .arg(key, groupedNumber(maxExpansionSize)));
        } else {
            continue;
        }
        report.settle({element, key, index});
    }
}

void checkPlaceholderSyntax(const Element &element, Report &report)
{
    if (element.isOpaque() || element.symbolicTexts.isEmpty())
        return;
    checkPlaceholdersOf(element, keys::owner, report);
    for (const Field &field : element.kind->fields)
        checkPlaceholdersOf(element, field.key, report);
}

/// Names and regions match by their text, so rules do without their values.
bool isNeededForChecks(const Element &element, const QString &key)
{
    static const QList<FieldType> types{FieldType::Address, FieldType::Prefix, FieldType::Endpoint,
                                        FieldType::Ports};
    const Field *field = element.kind->field(key);
    return key == keys::priority || (field && types.contains(field->type))
           || std::ranges::any_of(element.links,
                                  [&](const Link &link) { return link.key == key && link.isUndecided; });
}

void checkUnsetVariables(const Network &network, Report &report)
{
    QSet<QString> reported;
    for (const Element *element : network.elements()) {
        for (const auto &[key, variables] : element->unsetVariables.asKeyValueRange()) {
            if (!isNeededForChecks(*element, key) || isBuiltInAwsRule(*element))
                continue;
            for (const QString &variable : variables) {
                if (reported.contains(variable))
                    continue;
                reported << variable;
                report.note({*element, key},
                            Tr::tr("%1 has no value, so the fields that use it were not checked, "
                                   "starting with “%2” of %3.")
                                .arg(variable, key, element->label));
            }
        }
    }
}

} // namespace

QList<Rule> variableRules()
{
    return {
        {"variable-syntax",
         Severity::Error,
         Tr::tr("A text holds a placeholder that clusterctl would refuse."),
         {Check::local(checkPlaceholderSyntax)}},
        {"variable-unset",
         Severity::Note,
         Tr::tr("An address, port, priority or reference was not checked, because a variable has no value."),
         {checkUnsetVariables}},
    };
}

} // namespace netloom::rules
