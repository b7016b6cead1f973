#pragma once

#include <QMap>
#include <QStringList>

namespace netloom::ui {

/// What the chosen subscription offers. Where it is empty, the built-in lists serve.
struct Offerings
{
    QStringList regions;
    QMap<QString, QStringList> endpointServices; ///< By region.
};

} // namespace netloom::ui
