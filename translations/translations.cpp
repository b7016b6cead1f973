#include "translations/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace netloom {
namespace {

bool installCatalogue(const QLocale &locale, const QString &name, const QString &folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder)
           && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installTranslations(const QString &language)
{
    const QString folder = ":/translations";
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    installCatalogue(QLocale(QLocale::English), "netloom", folder);
    // Qt's own buttons and dialogs follow only where the rest of the window does.
    if (locale.language() != QLocale::English && installCatalogue(locale, "netloom", folder))
        installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace netloom
