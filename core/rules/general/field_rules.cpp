// What the kind tables say about every field.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/aso_versions.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/checks.h"
#include "core/rules/general/manifest_keys.h"
#include "core/rules/general/required_fields.h"
#include "core/rules/rule.h"
#include "core/rules/versions.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The key of the field that a wrong key stands for: a near miss, or ASO's name for it.
QString fieldMeant(const Kind &kind, const QString &key)
{
    for (const Field &field : kind.fields) {
        const auto *asoName =
            field.aso.steps.size() == 1 ? std::get_if<QString>(&field.aso.steps.first()) : nullptr;
        if (asoName && (key == *asoName || key == *asoName + field.plural))
            return field.key;
    }
    return nearMiss(key, kind.fieldKeys());
}

void reportUnknownKey(const Element &element, const QString &key, Report &report)
{
    QStringList collections;
    for (const Kind *child : kinds::childrenOf(*element.kind))
        collections << child->collection;
    const QString fieldKey = fieldMeant(*element.kind, key);
    const QString guess = fieldKey.isEmpty() ? nearMiss(key, collections) : fieldKey;
    report.error({element, key},
                 guess.isEmpty()
                     ? Tr::tr("%1 has no field “%2”, so the value has no effect.").arg(element.label, key)
                     : Tr::tr("%1 has no field “%2”. Did you mean “%3”?").arg(element.label, key, guess));

    if (!fieldKey.isEmpty() && !element.isGiven(fieldKey)) {
        report.offer(Remedy(Tr::tr("Change to “%1”").arg(fieldKey), Impact::Safe)
                         .set(element, fieldKey, typedValue(element, key))
                         .edit(element, edits::set(element.id, key, {})));
        report.settle({element, fieldKey});
    } else {
        report.offer(Remedy(Tr::tr("Remove “%1”").arg(key), Impact::NeedsChoice).set(element, key, {}));
    }
}

void checkKnownKeys(const Element &element, Report &report)
{
    if (element.isOpaque())
        return;
    for (const auto &[key, value] : element.resource->values) {
        if (!element.kind->field(key))
            reportUnknownKey(element, key, report);
    }
}

/// Empty if the value has the shape that the field asks for.
QString shapeProblem(const Field &field, const Value &value)
{
    if (field.type == FieldType::Tags) {
        const bool isFlat = value.isMap() && std::ranges::all_of(value.entries(), &Value::isText);
        return isFlat ? QString() : Tr::tr("“%1” must be a map of names to texts.").arg(field.key);
    }
    if (field.shape == FieldShape::One && (value.isList() || value.isMap()))
        return Tr::tr("“%1” takes one value, not a list or a map.").arg(field.key);
    return {};
}

void reportNoChoice(const Place &place, const Field &field, const QString &text, Report &report)
{
    QString guess = nearMiss(text, field.choices);
    if (equalsIgnoringCase(text, u"any") && field.choices.contains("*"))
        guess = "*";
    if (usesPreviewVersion(place.element) && !equalsIgnoringCase(guess, text)) {
        report.note(
            place, Tr::tr("Netloom does not know “%1” as a choice for “%2”. The preview version may have it.")
                       .arg(text, field.key));
    } else if (guess.isEmpty()) {
        report.error(place, Tr::tr("“%1” is not a choice for “%2”. The choices are: %3.")
                                .arg(text, field.key, field.choices.join(", ")));
    } else {
        report
            .error(place,
                   Tr::tr("“%1” is not a choice for “%2”. Did you mean “%3”?").arg(text, field.key, guess))
            .offer(Remedy(Tr::tr("Change to “%1”").arg(guess), Impact::Safe)
                       .setItem(place.element, field.key, place.item, guess));
    }
}

/// An ARM id of any type, or an imported object as "group/Kind/name".
bool namesForeignResource(const QString &text)
{
    const QStringList parts = text.split('/', Qt::SkipEmptyParts);
    if (!ArmId::isIntended(text))
        return parts.size() == 3 && parts.first().contains('.') && !parts.first().contains(':');
    return parts.size() % 2 == 0
           && QStringList{"subscriptions", "providers"}.contains(parts.value(0), Qt::CaseInsensitive);
}

/// Ranges, endpoints, ports, references and a route's appliance have rules of their own.
void checkText(const Place &place, const Field &field, const Value &value, Report &report)
{
    const QString &text = value.text();
    if (field.type == FieldType::Integer && !value.toInt())
        report.error(place, Tr::tr("“%1” must be a whole number, not “%2”.").arg(field.key, text));
    else if (field.type == FieldType::Boolean && !value.toBool().has_value())
        report.error(place, Tr::tr("“%1” must be true or false, not “%2”.").arg(field.key, text));
    else if (field.type == FieldType::Address && field.key != keys::via && !net::Address::parse(text))
        report.error(place, Tr::tr("“%1” must be an IP address, not “%2”.").arg(field.key, text));
    else if (field.type == FieldType::Choice && !field.choices.contains(text))
        reportNoChoice(place, field, text, report);
    else if (field.type == FieldType::Foreign && field.choices.isEmpty() && !namesForeignResource(text))
        report.error(place,
                     Tr::tr("“%1” must be an ARM id, or an imported object as group/Kind/name, not “%2”.")
                         .arg(field.key, text));
}

template<typename Global>
void checkIsGlobal(const Global &element, Report &report)
{
    if (!element.location.isKnown() || element.location.is(u"global"))
        return;
    report
        .error({element, keys::location},
               Tr::tr("Private DNS has no region, so “location” must be “global”, not “%1”.")
                   .arg(element.location.text))
        .offer(Remedy(Tr::tr("Make it global"), Impact::Safe).set(element, keys::location, "global"));
}

void checkItems(const Element &element, const Field &field, const Value &value, Report &report)
{
    if (value.isText()) {
        checkText({element, field.key}, field, value, report);
        return;
    }
    const QList<Value> items = value.items();
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Place place{element, field.key, index};
        const Value item = field.type == FieldType::Reference ? items[index] : field.itemValue(items[index]);
        if (item.isEmpty() || item.isList() || item.isMap()) {
            report
                .error(place, Tr::tr("Item %1 of “%2” is not a plain value.")
                                  .arg(QString::number(index + 1), field.key))
                .offer(Remedy(Tr::tr("Remove the empty item"), Impact::Safe)
                           .setItem(element, field.key, index, {})
                           .onlyIf(items[index].isEmpty() && items.size() > 1));
            report.settle(place);
        } else if (item.isText() && !element.symbolicTexts.contains(item.text())) {
            checkText(place, field, item, report);
        }
    }
}

void checkValues(const Element &element, Report &report)
{
    for (const Field &field : element.kind->fields) {
        if (!element.isGiven(field.key))
            continue;
        const Value &value = element.values[field.key];
        if (value.isEmpty() || element.symbolicTexts.contains(value.text()))
            continue;
        if (const QString problem = shapeProblem(field, value); !problem.isEmpty()) {
            report.error({element, field.key}, problem);
            const QList<Value> typed = typedValue(element, field.key).items();
            if (field.type != FieldType::Tags && typed.size() == 1 && !typed.first().isMap()
                && !typed.first().isList()) {
                report.offer(Remedy(Tr::tr("Take the value out of its list"), Impact::Safe)
                                 .edit(element, edits::set(element.id, field.key, typed.first())));
            }
            for (qsizetype index = 0; index < typed.size(); ++index)
                report.settle({element, field.key, index});
        } else if (field.type != FieldType::Tags) {
            checkItems(element, field, value, report);
        }
    }
}

void checkApiVersion(const Element &element, Report &report)
{
    if (!element.isDesigned() || !element.isGiven(keys::apiVersion))
        return;
    QString newest;
    QString cause;
    for (const Field &field : element.kind->fields) {
        if ((field.since.isEmpty() && field.choicesSince.isEmpty()) || !element.isGiven(field.key))
            continue;
        const QString needed = laterVersionNeeded(element, field, element.values[field.key]);
        if (!needed.isEmpty() && isOlderAsoVersion(newest, needed)) {
            newest = needed;
            cause = field.key;
        }
    }
    if (newest.isEmpty())
        return;
    report
        .error({element, cause},
               Tr::tr("The value of “%1” needs ASO version %2, but this object has %3, so Kubernetes "
                      "refuses or drops it.")
                   .arg(cause, newest, element.text(keys::apiVersion).text))
        .offer(Remedy(Tr::tr("Raise the version to %1").arg(newest), Impact::Safe)
                   .set(element, keys::apiVersion, newest));
}

} // namespace

QList<Rule> fieldRules()
{
    return {
        {"field-unknown",
         Severity::Error,
         Tr::tr(
             "A resource has a key that is not one of its kind's fields. In a manifest: a near miss of one."),
         {Check::local(checkKnownKeys), Check::local(checkKeptKeys)}},
        {"field-value",
         Severity::Error,
         Tr::tr(
             "A value has the wrong shape, or is not a number, boolean, address, id or choice where it must be one. "
             "Case counts in choices."),
         {Check::local(checkValues), checkIsGlobal<DnsZone>, checkIsGlobal<DnsLink>}},
        {"field-required",
         Severity::Error,
         Tr::tr(
             "A field that the cloud needs is empty, a bastion lacks its subnet or public IP, or a grant has not exactly one scope. A warning for a manifest "
             "that leaves its region to the resource group."),
         {Check::local(checkRequiredFields), checkBastionParts, checkClusterIdentity, checkGrantScope,
          checkAwsRegionGiven, checkVpcHasBlock}},
        {"api-version",
         Severity::Error,
         Tr::tr("An object's ASO version is too old for one of its values."),
         {Check::local(checkApiVersion)}},
    };
}

} // namespace netloom::rules
