#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace netloom::testing {

/// A real, unlocked gnome-keyring on a D-Bus session of its own. Both end with this object, and the test
/// program ends if they do not start.
class PrivateKeyring
{
public:
    PrivateKeyring();
    ~PrivateKeyring();

    /// For DBUS_SESSION_BUS_ADDRESS.
    QString busAddress() const;
    /// How many secrets the keyring itself says that it has.
    qsizetype itemCount() const;

private:
    QByteArray call(const QStringList &arguments) const;

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    QProcess m_bus;
    QProcess m_keyring;
};

} // namespace netloom::testing
