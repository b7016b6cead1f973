#pragma once

#include <QHash>

namespace netloom::yaml {

/// What a text holds, as far as that shows without parsing it.
struct Census
{
    /// The maps that are written out as items of lists.
    struct ListedMaps
    {
        qsizetype count = 0;
        qsizetype mostKeys = 0;
        int lineOfMostKeys = 0;
    };

    qsizetype documents = 0;
    qsizetype values = 0;                     ///< With aliases written out. Long text counts as several.
    qsizetype depth = 0;                      ///< With aliases written out.
    QHash<QByteArray, ListedMaps> listedMaps; ///< By the key of their list.
};

} // namespace netloom::yaml
