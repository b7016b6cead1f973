#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QStyleHints>
#include <QWidget>

namespace netloom::ui {
namespace {

/// What the style sheet cannot say.
class BaseStyle final : public QProxyStyle
{
public:
    explicit BaseStyle(std::function<void(const QPalette &)> watchDesktop)
        : QProxyStyle("Fusion")
        , m_watchDesktop(std::move(watchDesktop))
    {}

    using QProxyStyle::polish;

    /// Once an application has set its own palette, this is the only place where the desktop's shows.
    void polish(QPalette &desktop) override
    {
        if (m_watchDesktop)
            m_watchDesktop(desktop);
        QProxyStyle::polish(desktop);
    }

    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        widget->installEventFilter(this);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup
            || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }

protected:
    /// Qt does not match a style sheet again when a property that it selects by changes.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::DynamicPropertyChange && watched->isWidgetType()) {
            const QByteArray name = static_cast<QDynamicPropertyChangeEvent *>(event)->propertyName();
            if (name == "primary" || name == "role" || name == "severity" || name == "implied") {
                auto *widget = static_cast<QWidget *>(watched);
                widget->style()->unpolish(widget);
                widget->style()->polish(widget);
                widget->update();
            }
        }
        return QProxyStyle::eventFilter(watched, event);
    }

private:
    std::function<void(const QPalette &)> m_watchDesktop;
};

QColor faintTextOf(const Colors &colors)
{
    return blended(colors.surface, colors.mutedText, 0.7F);
}

QPalette paletteOf(const Colors &colors)
{
    QPalette palette(colors.surface, colors.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, faintTextOf(colors));
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.canvas);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::PlaceholderText, faintTextOf(colors));
    palette.setColor(QPalette::Highlight, blended(colors.surface, colors.accent, 0.22F));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

QString styleSheetOf(const Colors &colors, qreal pointSize)
{
    QFile file(":/style/widgets.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // White text needs the same strong blue behind it in both themes.
    const QColor fill = Colors::of(Theme::Light).accent;
    const QList<std::pair<QString, QString>> values{
        {"canvas", colors.canvas.name()},
        {"surface", colors.surface.name()},
        {"border", colors.border.name()},
        {"text", colors.text.name()},
        {"muted", colors.mutedText.name()},
        {"faint", faintTextOf(colors).name()},
        {"accent", colors.accent.name()},
        {"warning", colors.warning.name()},
        {"error", colors.error.name()},
        {"fill", fill.name()},
        {"fill-hover", fill.darker(115).name()},
        {"hover", blended(colors.surface, colors.text, 0.06F).name()},
        {"pressed", blended(colors.surface, colors.text, 0.12F).name()},
        {"handle", blended(colors.surface, colors.text, 0.25F).name()},
        {"selected", colors.tinted(colors.accent).name()},
        {"heading-size", QString::number(pointSize * 1.25) + "pt"},
        {"section-size", QString::number(pointSize * 0.85) + "pt"},
    };
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto &[name, value] : values)
        sheet.replace("$(" + name + ')', value);
    return sheet;
}

QFont interfaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Qt falls back to these where no desktop has chosen a font.
    const bool isFallback = font.family() == "Sans Serif" || font.family() == "DejaVu Sans";
    if (isFallback && QFontDatabase::hasFamily("Inter")) {
        font.setFamily("Inter");
        font.setPointSizeF(9.75);
    }
#endif
    return font;
}

} // namespace

QString keyOf(Theme theme)
{
    return theme == Theme::Dark ? QStringLiteral("dark") : QStringLiteral("light");
}

std::optional<Theme> themeWithKey(const QString &key)
{
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        if (key == keyOf(theme))
            return theme;
    }
    return std::nullopt;
}

Theme systemTheme(const QPalette &desktop)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
#endif
    const bool isDark = desktop.windowText().color().lightness() > desktop.window().color().lightness();
    return isDark ? Theme::Dark : Theme::Light;
}

void applyTheme(QApplication &application, Theme theme,
                const std::function<void(const QPalette &)> &watchDesktop)
{
    const Colors &colors = Colors::of(theme);
    const QFont font = interfaceFont();
    // Under a style sheet, widgets would keep their old palettes.
    application.setStyleSheet({});
    QApplication::setStyle(new BaseStyle(watchDesktop));
    QApplication::setPalette(paletteOf(colors));
    QApplication::setFont(font);
    application.setStyleSheet(styleSheetOf(colors, QFontInfo(font).pointSizeF()));
}

void markSeverity(QWidget &input, std::optional<rules::Severity> severity)
{
    input.setProperty("severity", severity ? rules::severityKey(*severity) : QString());
}

QFont monospaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    const QStringList preferred{"JetBrains Mono", "Cascadia Mono", "Consolas", "Menlo"};
    for (const QString &family : preferred) {
        if (QFontDatabase::hasFamily(family)) {
            font.setFamily(family);
            break;
        }
    }
    font.setStyleHint(QFont::Monospace);
    font.setStyleStrategy(
        QFont::PreferNoShaping); // Ligatures would run the "::" of an IPv6 address together.
    font.setPointSizeF(QFontInfo(QGuiApplication::font()).pointSizeF() * 0.95);
    return font;
}

} // namespace netloom::ui
