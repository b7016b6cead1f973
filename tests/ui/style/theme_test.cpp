#include "core/kinds/kinds.h"
#include "tests/support/testing.h"
#include "ui/style/theme_switch.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QStyle>

#include <cmath>

namespace netloom::ui {
namespace {

/// As WCAG defines it.
double contrastOf(const QColor &a, const QColor &b)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto luminanceOf = [&](const QColor &color) {
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminanceOf(a) / luminanceOf(b), luminanceOf(b) / luminanceOf(a));
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyIconIsItsOwn()
    {
        QList<QIcon> icons;
        for (const Kind *kind : kinds::all())
            icons << kindIcon(*kind);
        for (const auto severity : {rules::Severity::Error, rules::Severity::Warning, rules::Severity::Note})
            icons << severityIcon(severity);
        icons << actionIcon("app") << successIcon();
        for (const QFileInfo &file : QDir(":/icons/actions").entryInfoList())
            icons << actionIcon(file.baseName());

        QList<QImage> pictures{actionIcon("no such icon").pixmap(32).toImage()};
        for (const QIcon &icon : std::as_const(icons)) {
            QVERIFY(!icon.isNull());
            QVERIFY(!pictures.contains(icon.pixmap(32).toImage()));
            pictures << icon.pixmap(32).toImage();
        }
        QCOMPARE(icons.first().pixmap(QSize(16, 16), 2).size(), QSize(32, 32));
    }

    void textIsLegibleInBothThemes()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Colors &colors = Colors::of(theme);
            for (const QColor &ink : {colors.text, colors.mutedText, colors.accent, colors.success,
                                      colors.warning, colors.error, colors.routing, colors.compute})
                QVERIFY2(contrastOf(ink, colors.tinted(ink)) >= 4.5, qPrintable(ink.name()));
        }
    }

    void widgetsFollowTheThemeAndTheirProperties()
    {
        QLineEdit input;
        input.resize(100, 30);
        input.show();
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(*qApp, theme);
            QCOMPARE(themeOf(input.palette()), theme);
            input.setProperty("severity", "error");
            QCOMPARE(input.grab().toImage().pixelColor(50, 0), Colors::of(theme).error);
            input.setProperty("severity", "warning");
            QCOMPARE(input.grab().toImage().pixelColor(50, 0), Colors::of(theme).warning);
        }
    }

    void followsTheDesktopUnlessAThemeIsChosen()
    {
        // As Qt does when the desktop's palette has changed.
        const auto turnDesktop = [](Qt::GlobalColor window) {
            QPalette desktop(window, window);
            QApplication::style()->polish(desktop);
            QCoreApplication::processEvents();
            return themeOf(QApplication::palette());
        };
        ThemeSwitch themes(*qApp, std::nullopt);
        QCOMPARE(turnDesktop(Qt::black), Theme::Dark);
        QCOMPARE(turnDesktop(Qt::white), Theme::Light);
        themes.choose(Theme::Light);
        QCOMPARE(turnDesktop(Qt::black), Theme::Light);
        themes.choose(std::nullopt);
        QCOMPARE(themeOf(QApplication::palette()), Theme::Dark);
    }
};

NETLOOM_TEST(ThemeTest)

} // namespace netloom::ui

#include "theme_test.moc"
