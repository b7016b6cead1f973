#include "app/gui/options.h"

#include "core/base/tr.h"

#include <QCommandLineParser>

namespace netloom::gui {
namespace {

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(Tr::tr("Opens the Netloom window, or saves a picture of it and exits."));
    parser.addPositionalArgument("FILE", Tr::tr("One design file, or manifests and their folders."),
                                 "[FILE...]");
    parser.addOptions({
        {"screenshot", Tr::tr("Saves a picture of the window and exits. Needs no display."), "PNG"},
        {"theme", Tr::tr("Overrides the desktop's theme."), "light|dark"},
        {"language", Tr::tr("Overrides the desktop's language."), "CODE"},
        {"var", Tr::tr("Gives a variable a value. May be repeated."), "NAME=VALUE"},
        {"select", Tr::tr("Selects a resource."), "KIND/NAME"},
        {{"h", "help"}, Tr::tr("Shows this help.")},
        {"version", Tr::tr("Shows the version.")},
    });
}

} // namespace

Result<ui::Theme> readTheme(const QString &key)
{
    if (const std::optional<ui::Theme> theme = ui::themeWithKey(key))
        return *theme;
    return Error::badInput(Tr::tr("--theme takes light or dark, and not “%1”.").arg(key));
}

Result<Options> readOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments))
        return Error::badInput(Tr::tr("%1 See “netloom-gui --help”.").arg(parser.errorText()));
    if (parser.isSet("help"))
        return Options{.answer = parser.helpText()};
    if (parser.isSet("version"))
        return Options{.answer = "netloom-gui " + QCoreApplication::applicationVersion() + '\n'};

    Options options{.paths = parser.positionalArguments(),
                    .screenshot = parser.value("screenshot"),
                    .language = parser.value("language"),
                    .selector = parser.value("select")};
    if (parser.isSet("screenshot") && options.screenshot.isEmpty())
        return Error::badInput(Tr::tr("--screenshot takes the name of a file."));
    if (parser.isSet("theme")) {
        const Result<ui::Theme> theme = readTheme(parser.value("theme"));
        if (!theme)
            return theme.error();
        options.theme = *theme;
    }
    for (const QString &assignment : parser.values("var")) {
        const QString name = assignment.section('=', 0, 0);
        if (!assignment.contains('=') || !isVariableName(name))
            return Error::badInput(Tr::tr("--var takes NAME=VALUE, and not “%1”.").arg(assignment));
        options.variables.insert(name, assignment.section('=', 1));
    }
    return options;
}

} // namespace netloom::gui
