#pragma once

#include "core/model/kind.h"
#include "core/rules/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

#include <functional>
#include <optional>

class QApplication;
class QWidget;

namespace netloom::ui {

enum class Theme { Light, Dark };

/// "light" or "dark", as settings and options spell it.
QString keyOf(Theme theme);
std::optional<Theme> themeWithKey(const QString &key);

/// The theme that the desktop asks for. Qt 6.4 tells only through the desktop's palette, which is the
/// application's until a theme is applied.
Theme systemTheme(const QPalette &desktop = {});

/// The theme that gave a widget this palette.
Theme themeOf(const QPalette &palette);

/// Sets the application's style, palette and fonts. Widgets then need no colours of their own, and pick a
/// look through dynamic properties, which may change at any time:
/// - `primary` (true) fills a QPushButton with the accent, as being the default does;
/// - `role` ("muted", "heading" or "section") styles a QLabel;
/// - `severity` ("error" or "warning") colours the border of an input;
/// - `implied` (true) ghosts an input or a label, for what CAPZ adds by default.
///
/// `watchDesktop` is given the desktop's own palette whenever Qt has read it afresh.
void applyTheme(QApplication &application, Theme theme,
                const std::function<void(const QPalette &)> &watchDesktop = {});

/// Sets that `severity` property, or clears it.
void markSeverity(QWidget &input, std::optional<rules::Severity> severity);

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
    QColor warning;
    QColor error;
    QColor routing; ///< Routes, private endpoints and private DNS.
    QColor compute; ///< Clusters and pools.

    static const Colors &of(Theme theme);
    static const Colors &of(const QPalette &palette);

    QColor ofSeverity(rules::Severity severity) const;
    QColor ofKind(const Kind &kind) const;
    /// A pale form of `color`, to stand behind text in that colour.
    QColor tinted(const QColor &color) const;
};

/// The colour that lies `share` of the way from one to the other.
QColor blended(const QColor &from, const QColor &to, float share);

/// For addresses and YAML.
QFont monospaceFont();

// An icon follows the application's theme, unless it is given the `colors` of one.

/// Grey in QIcon::Disabled mode.
QIcon kindIcon(const Kind &kind, const Colors *colors = nullptr);
/// Each severity has its own shape as well as its colour.
QIcon severityIcon(rules::Severity severity, const Colors *colors = nullptr);
/// A tick in the colour of success.
QIcon successIcon();
/// The name of a file in resources/icons/actions, drawn in the palette's text colour, or else "app".
QIcon actionIcon(const QString &name, const Colors *colors = nullptr);

} // namespace netloom::ui
