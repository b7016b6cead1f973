#pragma once

#include <QCoreApplication>

namespace netloom {

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Netloom)
};

} // namespace netloom
