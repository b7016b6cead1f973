#include "core/operations/retyping.h"

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/operations/drawing/draft.h"
#include "core/operations/editing.h"
#include "core/operations/renumbering.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace netloom::operations {
namespace {

std::optional<Addition> renumberingTo(const Network &network, const AddressSpace &vnet,
                                      const QList<Value> &typed)
{
    const QList<Value> old = vnet.resource->value(keys::addresses).items();
    const auto [was, is] = std::ranges::mismatch(old, typed);
    if (old.size() != typed.size() || was == old.end()
        || !std::equal(std::next(was), old.end(), std::next(is)))
        return std::nullopt;
    const std::optional<net::Prefix> from = net::Prefix::parse(was->text());
    const std::optional<net::Prefix> to = net::Prefix::parse(is->text());
    if (!from || !to)
        return std::nullopt;
    const net::PrefixSet lost = net::PrefixSet{*from} - net::PrefixSet{*to};
    if (std::ranges::none_of(vnet.segments(),
                             [&](const Segment *subnet) { return subnet->space().overlaps(lost); }))
        return std::nullopt;
    const Result<Renumbering> move = moveVnet(network, vnet.id, *from, *to);
    if (!move)
        return std::nullopt;
    const QString summary =
        Tr::tr("%n address(es) and range(s) moved along with “%1”.", nullptr, int(move->changes.size() - 1))
            .arg(vnet.name.text);
    return Addition{move->text, move->edit, vnet.id, (QStringList{summary} + move->leftBehind).join('\n')};
}

} // namespace

Result<Addition> retype(const Network &network, ResourceId id, const QString &key, const QString &text)
{
    const Element *element = network.find(id);
    if (!element || element->isOpaque())
        return drawing::goneError();
    const Result<Edit> edit = plainEditFromText(network.design(), id, key, text);
    if (!edit)
        return edit.error();
    if (const auto *vnet = element->as<AddressSpace>(); vnet && key == keys::addresses) {
        if (const auto renumbering =
                renumberingTo(network, *vnet, (*edit)(network.design())[id].value(key).items()))
            return *renumbering;
    }
    return Addition{(key == keys::name ? Tr::tr("Rename “%1”") : Tr::tr("Edit “%1”")).arg(element->name.text),
                    *edit, id};
}

QString problemAfter(const Network &network, const Edit &edit, ResourceId id, const QString &key)
{
    QList<rules::Finding> errors = rules::validate(resolve(edit(network.design()), network.variables()));
    errors.removeIf([](const rules::Finding &finding) { return finding.severity != rules::Severity::Error; });
    for (const rules::Finding &error : std::as_const(errors)) {
        if (error.resource == id && error.field == key)
            return error.message;
    }
    const QList<rules::Finding> before = errors.isEmpty() ? errors : rules::validate(network);
    for (const rules::Finding &error : std::as_const(errors)) {
        if (std::ranges::none_of(before, [&](const rules::Finding &old) { return old.isSameProblem(error); }))
            return error.message;
    }
    return {};
}

} // namespace netloom::operations
