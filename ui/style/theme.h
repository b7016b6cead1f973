#pragma once

#include "core/model/kind.h"
#include "core/rules/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>

class QApplication;
class QPalette;

namespace netloom::ui {

enum class Theme { Light, Dark };

/// The theme that the desktop asks for.
Theme systemTheme();

/// Sets the application's style, palette and fonts. Widgets then need no colours of their own.
void applyTheme(QApplication &application, Theme theme);

/// The colours that a QPalette has no role for.
struct Colors
{
    QColor canvas;
    QColor surface; ///< Cards and panels.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor success;

    static const Colors &of(const QPalette &palette);

    QColor ofSeverity(rules::Severity severity) const;
    QColor ofKind(const Kind &kind) const;
    /// A pale form of `color`, to stand behind text in that colour.
    QColor tinted(const QColor &color) const;
};

/// For addresses and YAML.
QFont monospaceFont();

QIcon kindIcon(const Kind &kind);
/// Each severity has its own shape as well as its colour.
QIcon severityIcon(rules::Severity severity);
/// "app", "new", "open", "save", "undo", "redo", "tidy", "delete", "add", "close", "export", "apply", "done",
/// "zoom-in", "zoom-out", "zoom-fit", "expand" or "collapse". Drawn in the palette's text colour, except
/// "app".
QIcon actionIcon(const QString &name);

} // namespace netloom::ui
