#include "ui/window/offerings_loader.h"

#include <QTimer>

namespace netloom::ui {

OfferingsLoader::OfferingsLoader(Editor &editor, std::shared_ptr<account::Account> account, QObject *parent)
    : QObject(parent)
    , m_editor(editor)
    , m_account(std::move(account))
{
    connect(m_account.get(), &account::Account::changed, this, &OfferingsLoader::followAccount);
    connect(&editor, &Editor::selectionChanged, this, &OfferingsLoader::loadWhatIsMissing);
    connect(&editor, &Editor::analysisChanged, this, &OfferingsLoader::loadWhatIsMissing);
    followAccount();
}

void OfferingsLoader::followAccount()
{
    m_signIn = m_account->isOverridden() ? std::nullopt : m_account->current();
    m_directory.reset();
    m_asked.clear();
    m_editor.setOfferings({});
    loadWhatIsMissing();
}

void OfferingsLoader::loadWhatIsMissing()
{
    if (!m_signIn || m_signIn->subscription.isEmpty() || m_editor.selection().isEmpty())
        return;
    load({});
    for (const Vnet *vnet : m_editor.analysis().network.all<Vnet>()) {
        if (m_editor.offerings().regions.contains(vnet->location.text))
            load(vnet->location.text);
    }
}

void OfferingsLoader::load(const QString &region)
{
    if (m_asked.contains(region))
        return;
    m_asked << region;
    if (!m_directory)
        m_directory.emplace(*m_account, QString(), account::Directory::Prompting::Never);
    const auto take = [this, region](const Result<QStringList> &names) {
        if (!names)
            return QTimer::singleShot(std::chrono::minutes(5), &*m_directory,
                                      [this, region] { m_asked.remove(region); });
        Offerings offerings = m_editor.offerings();
        (region.isEmpty() ? offerings.regions : offerings.endpointServices[region]) = *names;
        m_editor.setOfferings(offerings);
        loadWhatIsMissing();
    };
    if (region.isEmpty())
        m_directory->regions(m_signIn->subscription, take);
    else
        m_directory->endpointServices(m_signIn->subscription, region, take);
}

} // namespace netloom::ui
