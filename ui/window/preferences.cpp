#include "ui/window/preferences.h"

#include <QSettings>

namespace netloom::ui {
namespace {

constexpr int mostRecentDocuments = 10;

QString recentKey(qsizetype index)
{
    return "recent/" + QString::number(index + 1);
}

} // namespace

Preferences::Preferences(QSettings &settings)
    : m_settings(settings)
{}

std::optional<Theme> Preferences::theme() const
{
    return themeWithKey(m_settings.value("theme").toString());
}

void Preferences::setTheme(std::optional<Theme> theme)
{
    if (theme)
        m_settings.setValue("theme", keyOf(*theme));
    else
        m_settings.remove("theme");
    emit themeChanged(theme);
}

QString Preferences::language() const
{
    return m_settings.value("language").toString();
}

void Preferences::setLanguage(const QString &code)
{
    m_settings.setValue("language", code);
}

QList<QStringList> Preferences::recentDocuments() const
{
    QList<QStringList> documents;
    for (int index = 0; index < mostRecentDocuments; ++index) {
        if (const QStringList paths = m_settings.value(recentKey(index)).toStringList();
            !paths.value(0).isEmpty())
            documents << paths;
    }
    return documents;
}

void Preferences::addRecentDocument(const QStringList &paths)
{
    QList<QStringList> documents = recentDocuments();
    if (paths.isEmpty() || documents.value(0) == paths)
        return;
    documents.removeIf([&paths](const QStringList &known) { return known.first() == paths.first(); });
    documents.prepend(paths);
    setRecentDocuments(documents.mid(0, mostRecentDocuments));
}

void Preferences::clearRecentDocuments()
{
    setRecentDocuments({});
}

void Preferences::setRecentDocuments(const QList<QStringList> &documents)
{
    m_settings.remove("recent");
    for (qsizetype index = 0; index < documents.size(); ++index)
        m_settings.setValue(recentKey(index), documents[index]);
    emit recentDocumentsChanged();
}

QVariantMap Preferences::windowLayout() const
{
    QVariantMap layout;
    m_settings.beginGroup("window");
    for (const QString &key : m_settings.childKeys())
        layout.insert(key, m_settings.value(key));
    m_settings.endGroup();
    return layout;
}

void Preferences::setWindowLayout(const QVariantMap &layout)
{
    for (const auto &[key, value] : layout.asKeyValueRange())
        m_settings.setValue("window/" + key, value);
}

} // namespace netloom::ui
