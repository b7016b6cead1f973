#include "tests/core/account/support/private_keyring.h"

#include "core/base/files.h"

#include <QTest>

namespace netloom::testing {
namespace {

constexpr int daemonPatience = 60'000;

} // namespace

PrivateKeyring::PrivateKeyring()
{
    m_environment.insert("PATH", qEnvironmentVariable("PATH"));
    m_environment.insert("HOME", m_home.path());
    m_environment.insert("XDG_RUNTIME_DIR", m_home.path());
    m_environment.insert("DBUS_SESSION_BUS_ADDRESS", busAddress());

    // It names no service folder, so the bus starts nothing of the desktop's.
    const QString configuration = "<busconfig><type>session</type><listen>" + busAddress()
                                  + "</listen><policy context='default'><allow send_destination='*'/>"
                                    "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>";
    if (!writeFile(m_home.filePath("bus.conf"), configuration.toUtf8()))
        qFatal("Cannot write the bus's configuration.");
    m_bus.setProcessEnvironment(m_environment);
    m_bus.start("dbus-daemon",
                {"--nofork", "--print-address", "--config-file=" + m_home.filePath("bus.conf")});
    if (!m_bus.waitForReadyRead(daemonPatience))
        qFatal("dbus-daemon did not start: %s", m_bus.readAllStandardError().constData());

    m_keyring.setProcessEnvironment(m_environment);
    m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
    m_keyring.write("password");
    m_keyring.closeWriteChannel();
    const auto hasKeyring = [this] {
        return call({"org.freedesktop.Secret.Service.ReadAlias", "string:default"}).contains("/collection/");
    };
    if (!m_keyring.waitForStarted() || !QTest::qWaitFor(hasKeyring, daemonPatience))
        qFatal("gnome-keyring-daemon did not start: %s", m_keyring.readAllStandardError().constData());
}

PrivateKeyring::~PrivateKeyring()
{
    for (QProcess *daemon : {&m_keyring, &m_bus}) {
        daemon->kill();
        daemon->waitForFinished();
    }
}

QString PrivateKeyring::busAddress() const
{
    return "unix:path=" + m_home.filePath("bus");
}

qsizetype PrivateKeyring::itemCount() const
{
    return call({"org.freedesktop.Secret.Service.SearchItems", "dict:string:string:server,Netloom"})
        .count("/collection/");
}

QByteArray PrivateKeyring::call(const QStringList &arguments) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start("dbus-send", QStringList{"--session", "--print-reply", "--dest=org.freedesktop.secrets",
                                           "/org/freedesktop/secrets"}
                                   + arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace netloom::testing
