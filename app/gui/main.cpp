#include "app/gui/options.h"
#include "app/gui/picture_export.h"
#include "app/gui/streams.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/operations/variable_sources.h"
#include "translations/translations.h"
#include "ui/style/theme_switch.h"
#include "ui/widgets/exposure.h"
#include "ui/window/file_controller.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/recovery_offer.h"
#include "ui/window/window_set.h"

#include <QApplication>
#include <QBuffer>
#include <QLoggingCategory>
#include <QSettings>
#include <QTextStream>
#include <QTimer>

#include <algorithm>
#include <future>

namespace netloom::gui {
namespace {

/// Whether Qt would look for an X11 or Wayland display, and abort without one.
bool wouldNeedDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return false;
#else
    return qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

bool lacksDisplay()
{
    return wouldNeedDisplay() && qEnvironmentVariableIsEmpty("DISPLAY")
           && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

/// The platform must be chosen before there is an application to parse the arguments.
bool mentionsScreenshot(int argc, char **argv)
{
    return std::any_of(argv, argv + argc, [](const char *argument) {
        return QByteArrayView(argument).startsWith("--screenshot");
    });
}

using Reading = std::future<Result<operations::Document>>;

/// On another thread, while the window is built. Call it once the translations are installed. With no paths,
/// the reading is not valid.
Reading startReading(const QStringList &paths)
{
    return paths.isEmpty() ? Reading() : std::async(std::launch::async, openDocument, paths);
}

Status load(ui::MainWindow &window, Reading &reading, const Options &options)
{
    ui::Editor &editor = window.editor();
    for (const auto &[name, value] : options.variables.asKeyValueRange())
        editor.setPreviewValue(name, value);

    if (!reading.valid()) {
        window.showWelcome();
    } else {
        const Result<operations::Document> document = reading.get();
        if (!document)
            return document.error();
        editor.setDocument(*document);
    }

    if (!options.selector.isEmpty()) {
        const Result<const Element *> element = editor.analysis().network.select(options.selector);
        if (!element)
            return element.error();
        editor.setSelection({(*element)->id});
    }
    return {};
}

/// In a lone window, which neither reads nor writes the user's settings.
int saveScreenshot(QApplication &application, const Options &options)
{
    installTranslations(options.language);
    Reading reading = startReading(options.paths);
    ui::applyTheme(application, options.theme.value_or(ui::systemTheme()));
    ui::Editor editor;
    editor.setEnvironment(operations::environmentVariables());
    ui::MainWindow window(editor);
    if (const Status loaded = load(window, reading, options); !loaded)
        return fail(loaded.error());

    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(window.sizeHint());
    window.show();
    // The analysis is done, but layouts settle only in the event loop.
    QTimer::singleShot(0, &window, [&window, path = options.screenshot] {
        QBuffer picture;
        window.grab().save(&picture, "PNG");
        const Status written = writeFile(path, picture.data());
        QApplication::exit(written ? EXIT_SUCCESS : fail(written.error()));
    });
    return QApplication::exec();
}

int run(QApplication &application, const Options &options)
{
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "netloom", "netloom");
    ui::Preferences preferences(settings);
    installTranslations(options.language.isEmpty() ? preferences.language() : options.language);
    Reading reading = startReading(options.paths);
    ui::ThemeSwitch theme(application, options.theme ? options.theme : preferences.theme());
    QObject::connect(&preferences, &ui::Preferences::themeChanged, &theme, &ui::ThemeSwitch::choose,
                     Qt::QueuedConnection);

    ui::WindowSet windows(preferences, {.environment = operations::environmentVariables(),
                                        .autosaveFolder = userDataFolder() + "/autosave"});
    ui::MainWindow &window = windows.addWindow();
    const Status loaded = load(window, reading, options);
    if (!loaded && !window.editor().document().hasFiles())
        window.showWelcome();
    ui::whenExposed(window, [&] {
        ui::offerRecovery(windows);
        if (!loaded)
            window.files().showOpenError(loaded.error());
    });
    return QApplication::exec();
}

} // namespace
} // namespace netloom::gui

int main(int argc, char **argv)
{
    using namespace netloom;
    if (gui::isPictureExport(argc, argv))
        return gui::runPictureExport(argc, argv);
    const bool isHeadless = gui::lacksDisplay();
    if (isHeadless || (gui::wouldNeedDisplay() && gui::mentionsScreenshot(argc, argv))) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would complain of the desktop that it lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
    }

    QApplication application(argc, argv);
    QApplication::setApplicationName("netloom");
    QApplication::setApplicationVersion(NETLOOM_VERSION);
    QApplication::setDesktopFileName(NETLOOM_APP_ID);
    const Result<gui::Options> options = gui::readOptions(QApplication::arguments());
    if (!options)
        return gui::fail(options.error());
    if (!options->answer.isEmpty()) {
        QTextStream(stdout) << options->answer;
        return EXIT_SUCCESS;
    }
    if (!options->screenshot.isEmpty())
        return gui::saveScreenshot(application, *options);
    if (isHeadless) {
        installTranslations(options->language);
        return gui::fail(Error::badInput(
            Tr::tr("There is no display to open the window on. “netloom” and “--screenshot” need none.")));
    }
    return gui::run(application, *options);
}
