#pragma once

#include "core/model/design.h"

#include <QSet>

namespace netloom::formats {

/// Something that an edit asked for, and that was lost in writing.
struct Misfit
{
    enum class Cause {
        Resource, ///< There is no place for it.
        Field,    ///< There is no place for its value of `key`.
        Removal,  ///< It was deleted, and is still there.
    };

    Cause cause = Cause::Resource;
    const Kind *kind = nullptr;
    QString name;
    QString key;

    QString label() const { return kind->key + '/' + name; }
};

struct ReadBack
{
    /// `edited` with the side effects of writing it, such as the loss of a table that no subnet names any
    /// more.
    Design design;
    QList<Misfit> misfits;
};

/// Compares a design with what was read from the text written for it, which tells what a format cannot
/// express without a second description of that format.
///
/// What differs between `previous` and `edited` must have survived, so an empty `previous` asks for
/// everything. The resources in `exempt` are not looked at. All three designs hold what is implied.
ReadBack readBack(const Design &previous, const Design &edited, const Design &reread,
                  const QSet<ResourceId> &exempt = {});

} // namespace netloom::formats
