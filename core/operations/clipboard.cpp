#include "core/operations/clipboard.h"

#include "core/base/tr.h"
#include "core/operations/clipboard/clipping.h"
#include "core/operations/drawing/gestures.h"

#include <tuple>

namespace netloom::operations {
namespace {

/// Machines go there as if they were dragged, since that may be another network than the original's. Gives
/// whether the first needs more in its new place.
bool moveToTarget(drawing::Draft &draft, const QList<ResourceId> &ids)
{
    const Element *target = draft.target();
    const Element *place = target && target->as<AddressSpace>() ? target : drawing::around<Segment>(target);
    bool isUnsettled = false;
    for (const ResourceId id : ids) {
        if (!place || !mayChangeNetworks(*draft.design()[id].kind))
            continue;
        const Network network = draft.resolved();
        if (const Result<Addition> move = dropOn(network, id, place->id)) {
            draft.design() = move->edit(network.design());
            if (id == ids.first())
                isUnsettled = move->isUnsettled;
        }
    }
    return isUnsettled;
}

QString remarkOnWhatIsLeftOut(const Design &source, const clipping::Copies &copies)
{
    QStringList remarks;
    if (!copies.letGo.isEmpty())
        remarks << Tr::tr("References to what is not here, or cannot be shared, were left out: %1.")
                       .arg(copies.letGo.join(", "));
    if (const qsizetype count = source.keptObjects().size(); count > 0)
        remarks << Tr::tr("%n object(s) of kinds that Netloom does not draw were left out.", nullptr,
                          int(count));
    return remarks.join('\n');
}

} // namespace

Result<Addition> paste(const Network &network, const QByteArray &text, ResourceId target,
                       std::optional<QPoint> position)
{
    const Result<clipping::Clipping> clipping = clipping::read(text);
    if (!clipping)
        return clipping.error();
    drawing::Draft draft(network, network.find(target), position);
    const Result<clipping::Copies> copies = clipping::addCopies(draft, *clipping);
    if (!copies)
        return copies.error();
    clipping::giveFreshNames(draft, copies->all);
    if (const Status numbered = clipping::giveFreeNumbers(draft, copies->all); !numbered)
        return numbered.error();

    Design &design = draft.design();
    Variables variables = clipping->design.variables();
    variables.insert(design.variables());
    design.setVariables(variables);
    for (const ResourceId cluster : copies->clustersWithoutRoles)
        std::ignore = drawing::grantAccess(draft, cluster);

    const QList<ResourceId> &chosen = copies->outermost;
    const bool isUnsettled = moveToTarget(draft, chosen);
    const ResourceId first = chosen.first();
    if (design[first].kind->parent.isEmpty() || clipping::liesInGroup(*design[first].kind))
        draft.placeAtDrop(first);
    Addition addition =
        draft.finish(chosen.size() == 1 ? Tr::tr("Paste “%1”").arg(design[first].name())
                                        : Tr::tr("Paste %n resource(s)", nullptr, int(chosen.size())),
                     first);
    addition.alsoSelected = chosen.mid(1);
    addition.isUnsettled = isUnsettled;
    addition.remark = remarkOnWhatIsLeftOut(clipping->design, *copies);
    return addition;
}

Result<Addition> duplicate(const Network &network, const QList<ResourceId> &ids, ResourceId target,
                           std::optional<QPoint> position)
{
    const Result<QByteArray> text = copy(network, ids);
    Result<Addition> addition = text ? paste(network, *text, target, position) : text.error();
    if (addition) {
        const Element *only = ids.size() == 1 ? network.find(ids.first()) : nullptr;
        addition->text =
            only ? Tr::tr("Duplicate “%1”").arg(only->name.text)
                 : Tr::tr("Duplicate %n resource(s)", nullptr, int(addition->alsoSelected.size() + 1));
    }
    return addition;
}

} // namespace netloom::operations
