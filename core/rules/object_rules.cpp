// The Kubernetes objects that resources are read from and exported as.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

namespace netloom::rules {
namespace {

void checkObjectName(const Element &element, Report &report)
{
    static const QRegularExpression valid(
        R"(\A[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\z)");
    static const QRegularExpression unwanted("[^a-z0-9]+");
    constexpr qsizetype longest = 253;
    const Text name = element.text(keys::objectName);
    if (!name.isKnown() || (name.text.size() <= longest && valid.match(name.text).hasMatch()))
        return;
    const QString mended = name.text.toLower().left(longest).split(unwanted, Qt::SkipEmptyParts).join('-');
    report
        .error(
            {element, keys::objectName},
            Tr::tr(
                "Kubernetes does not accept the object name “%1”. It takes lower-case letters, digits, “-” and “.”.")
                .arg(name.text))
        .offer(Remedy(Tr::tr("Name the object %1").arg(mended), Impact::Safe)
                   .set(element, keys::objectName, mended)
                   .onlyIf(!mended.isEmpty() && !element.hasUnmodelledUsers));
}

void checkObjectTwins(const Network &network, Report &report)
{
    QHash<QString, const Element *> earlier;
    for (const Element *element : network.elements()) {
        const Text name = element->text(keys::objectName);
        if (name.isEmpty())
            continue;
        const Element *&first =
            earlier[element->kind->key + '/' + element->text(keys::objectNamespace).text + '/' + name.text];
        // Twins in Azure too are reported as that.
        if (first && (first->parent != element->parent || !first->name.is(element->name.text))) {
            report.error(
                {*element, keys::objectName},
                Tr::tr("%1 and %2 are both the object “%3” of one namespace, so one overwrites the other.")
                    .arg(first->label, element->label, name.text));
        }
        if (!first)
            first = element;
    }
}

void checkVersionSpelling(const Element &element, Report &report)
{
    static const QRegularExpression valid(R"(\Av(1api|1beta)?\d{8}(preview)?\z)");
    const Text version = element.text(keys::apiVersion);
    if (!version.isKnown() || valid.match(version.text).hasMatch())
        return;
    const QString usual = element.kind->aso.version;
    report
        .error({element, keys::apiVersion},
               Tr::tr("“%1” is not a version of ASO, such as %2.").arg(version.text, usual))
        .offer(Remedy(Tr::tr("Change to “%1”").arg(usual), Impact::Disruptive)
                   .set(element, keys::apiVersion, usual));
}

} // namespace

QList<Rule> objectRules()
{
    return {
        {"object-name-invalid",
         Severity::Error,
         Tr::tr("A Kubernetes object's name is not one that Kubernetes accepts."),
         {checkObjectName}},
        {"object-name-duplicate",
         Severity::Error,
         Tr::tr("Two objects of one kind have one name in one namespace."),
         {checkObjectTwins}},
        {"object-version-invalid",
         Severity::Error,
         Tr::tr("An object's apiVersion is not shaped like a version of ASO."),
         {checkVersionSpelling}},
    };
}

} // namespace netloom::rules
