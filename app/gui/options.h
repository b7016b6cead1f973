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
/// The value of --theme.
Result<ui::Theme> readTheme(const QString &key);

} // namespace netloom::gui
