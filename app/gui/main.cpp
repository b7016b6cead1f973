#include "app/gui/options.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/operations/variable_sources.h"
#include "translations/translations.h"
#include "ui/window/file_controller.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QScreen>
#include <QTextStream>
#include <QTimer>

namespace netloom::gui {
namespace {

constexpr int badInputExitCode = 2;

int fail(const Error &error)
{
    QTextStream(stderr) << error.toString() << '\n';
    return error.cause == Error::Cause::BadInput ? badInputExitCode : EXIT_FAILURE;
}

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

Status load(ui::Editor &editor, const Options &options)
{
    editor.setEnvironment(operations::environmentVariables());
    for (const auto &[name, value] : options.variables.asKeyValueRange())
        editor.setPreviewValue(name, value);

    QFile input;
    if (options.paths.contains("-") && !input.open(stdin, QIODevice::ReadOnly))
        return Error::badInput(input.errorString(), "-");
    const Result<operations::Document> document =
        options.paths.isEmpty() ? operations::Document() : operations::Document::open(options.paths, &input);
    if (!document)
        return document.error();
    editor.setDocument(*document);

    if (!options.selector.isEmpty()) {
        const Result<const Element *> element = editor.analysis().network.select(options.selector);
        if (!element)
            return element.error();
        editor.setSelection({(*element)->id});
    }
    return {};
}

int saveScreenshot(ui::MainWindow &window, const QString &path)
{
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(window.sizeHint());
    window.show();
    // The analysis is done, but layouts settle only in the event loop.
    QTimer::singleShot(0, &window, [&window, path] {
        QBuffer picture;
        window.grab().save(&picture, "PNG");
        const Status written = writeFile(path, picture.data());
        QApplication::exit(written ? EXIT_SUCCESS : fail(written.error()));
    });
    return QApplication::exec();
}

int run(QApplication &application, const Options &options)
{
    ui::applyTheme(application, options.theme.value_or(ui::systemTheme()));
    ui::Editor editor;
    ui::MainWindow window(editor);
    const Status loaded = load(editor, options);
    if (!options.screenshot.isEmpty())
        return loaded ? saveScreenshot(window, options.screenshot) : fail(loaded.error());

    window.resize(window.sizeHint().boundedTo(window.screen()->availableSize() * 0.94));
    window.show();
    if (!loaded)
        window.files().showOpenError(loaded.error());
    return QApplication::exec();
}

} // namespace
} // namespace netloom::gui

int main(int argc, char **argv)
{
    using namespace netloom;
    const bool isHeadless = gui::lacksDisplay();
    if (isHeadless || (gui::wouldNeedDisplay() && gui::mentionsScreenshot(argc, argv)))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    QApplication application(argc, argv);
    QApplication::setApplicationName("netloom");
    QApplication::setApplicationVersion(NETLOOM_VERSION);
    const Result<gui::Options> options = gui::readOptions(QApplication::arguments());
    if (!options)
        return gui::fail(options.error());
    if (!options->answer.isEmpty()) {
        QTextStream(stdout) << options->answer;
        return EXIT_SUCCESS;
    }
    installTranslations(options->language);
    if (isHeadless && options->screenshot.isEmpty()) {
        return gui::fail(Error::badInput(
            Tr::tr("There is no display to open the window on. “netloom” and “--screenshot” need none.")));
    }
    return gui::run(application, *options);
}
