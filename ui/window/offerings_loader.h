#pragma once

#include "core/account/directory.h"
#include "ui/document/editor.h"

#include <QSet>

namespace netloom::ui {

/// Keeps an editor's Offerings in step with the account's subscription. It waits until the inspector has
/// something to show, never prompts, and is silent when Azure cannot be reached.
class OfferingsLoader : public QObject
{
    Q_OBJECT

public:
    OfferingsLoader(Editor &editor, std::shared_ptr<account::Account> account, QObject *parent);

private:
    void followAccount();
    void loadWhatIsMissing();
    void load(const QString &region);

    Editor &m_editor;
    std::shared_ptr<account::Account> m_account;
    std::optional<account::SignIn> m_signIn;
    /// The regions whose endpoint services have been asked for. The empty one stands for the list of regions.
    QSet<QString> m_asked;
    std::optional<account::Directory> m_directory;
};

} // namespace netloom::ui
