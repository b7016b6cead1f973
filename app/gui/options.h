#pragma once

#include "core/base/result.h"
#include "core/model/variables.h"
#include "ui/style/theme.h"

namespace netloom::gui {

struct Options
{
    QStringList paths;
    QString screenshot;
    std::optional<ui::Theme> theme;
    QString language;
    Variables variables;
    QString selector;
    QString answer; ///< To --help or --version. If there is one, nothing else is to be done.
};

Result<Options> readOptions(const QStringList &arguments);

} // namespace netloom::gui
