#include "app/gui/picture_export.h"

#include "app/gui/options.h"
#include "app/gui/streams.h"
#include "core/base/tr.h"
#include "core/operations/exporting.h"
#include "core/operations/variable_sources.h"
#include "translations/translations.h"
#include "ui/canvas/picture.h"
#include "ui/document/summaries.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

#include <cstdlib>

namespace netloom::gui {
namespace {

Result<ui::Picture::Options> pictureOptionsOf(const QCommandLineParser &parser)
{
    using ui::Picture;
    const Result<ui::Theme> theme = readTheme(parser.value("theme"));
    if (!theme)
        return theme.error();
    const qreal scale = parser.isSet("scale") ? parser.value("scale").toDouble() : Picture::usualScale;
    const bool isInRange = scale >= Picture::leastScale && scale <= Picture::largestScale;
    if (!isInRange) {
        return Error::badInput(Tr::tr("--scale takes a number from %1 to %2, and not “%3”.")
                                   .arg(QString::number(Picture::leastScale),
                                        QString::number(Picture::largestScale), parser.value("scale")));
    }
    return Picture::Options{parser.value("picture"), *theme, scale};
}

Variables handedVariables()
{
    const Variables environment = operations::environmentVariables();
    Variables variables = environment;
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (name.startsWith(operations::handedVariablePrefix))
            variables.insert(name.sliced(operations::handedVariablePrefix.size()), value);
    }
    return variables;
}

Status exportPicture(QApplication &application)
{
    QCommandLineParser parser;
    parser.addOptions({{"picture", {}, "FORMAT"},
                       {"theme", {}, "THEME", "light"},
                       {"scale", {}, "FACTOR"},
                       {"output", {}, "FILE", "-"}});
    if (!parser.parse(QApplication::arguments()))
        return Error::badInput(Tr::tr("%1 See “netloom export --help”.").arg(parser.errorText()));
    const Result<ui::Picture::Options> options = pictureOptionsOf(parser);
    if (!options)
        return options.error();
    if (parser.positionalArguments().isEmpty())
        return Error::badInput(
            Tr::tr("Name a design file, or manifests and their folders, or “-” for standard input."));

    const Result<operations::Document> document = openDocument(parser.positionalArguments());
    if (!document)
        return document.error();
    const QString output = parser.value("output");
    if (ui::isOpenFile(*document, output))
        return Error::badInput(Tr::tr("The output would replace this input. Choose another file."), output);

    ui::applyTheme(application, options->theme);
    const auto picture = ui::Picture(*document, handedVariables()).write(*options);
    if (!picture)
        return picture.error();
    for (const QString &note : picture->notes)
        tell(note);
    return writeOutput(output, picture->text);
}

} // namespace

bool isPictureExport(int argc, char **argv)
{
    return argc > 1 && qstrcmp(argv[1], "--picture") == 0;
}

int runPictureExport(int &argc, char **argv)
{

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Elsewhere the usual platform needs no display, and is the only one that finds the fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would complain of the desktop that a server lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
#endif
    QApplication application(argc, argv);
    installTranslations("en");
    const Status status = exportPicture(application);
    return status ? EXIT_SUCCESS : fail(status.error());
}

} // namespace netloom::gui
