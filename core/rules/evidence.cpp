#include "core/rules/evidence.h"

#include "core/analysis/aws_elements.h"
#include "core/analysis/azure_elements.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/model/variables.h"

#include <QRegularExpression>

namespace netloom::rules {

bool isPatch(const Element &element)
{
    return element.text(keys::partial).is(u"patch");
}

Text filledIn(const Network &network, const yaml::Node &scalar)
{
    const Expansion expansion = expand(scalar.text(), network.variables());
    return {expansion.text, expansion.isSymbolic()};
}

bool isBastionSubnet(const Element *subnet)
{
    return subnet->name.is(azure::bastionSubnetName);
}

bool isImpliedRule(const Element &element)
{
    return element.isImplied() && element.as<SecurityRule>();
}

bool isBuiltInAwsRule(const Element &element)
{
    return element.isImplied() && element.as<AwsSecurityRule>();
}

bool isRealRegion(const QString &region)
{
    // Few subscriptions may use these.
    static const QStringList restricted{"australiacentral2", "eastus3",     "norwaywest",
                                        "southcentralus2",   "southeastus", "southeastus3",
                                        "southeastus5",      "southwestus", "northeastus5"};
    static const QRegularExpression unlisted("^(china|usgov|usdod|jio)|(euap|stage|stg)$");
    return azure::regions().contains(region) || restricted.contains(region)
           || unlisted.match(region).hasMatch();
}

bool areDistinct(const Element &a, const Element &b)
{
    if (&a == &b)
        return false;
    if (!a.isOpaque() && !b.isOpaque())
        return true;
    if (!couldBeEqual(a.name.text.toLower(), b.name.text.toLower()))
        return true;
    return a.parent && b.parent ? areDistinct(*a.parent, *b.parent) : areInDifferentSubscriptions(a, b);
}

bool areInDifferentSubscriptions(const Element &a, const Element &b)
{
    const Text first = a.subscription();
    const Text second = b.subscription();
    return first.isKnown() && second.isKnown() && !first.is(second.text);
}

} // namespace netloom::rules
