#include "core/account/keychain.h"
#include "core/account/vault.h"
#include "tests/core/account/support/private_keyring.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

namespace netloom::account {

class KeychainTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsALongTokenInGnomeKeyring()
    {
        const testing::PrivateKeyring keyring;
        // This is the program's first use of a session bus, and it keeps to the one that it finds now.
        qputenv("DBUS_SESSION_BUS_ADDRESS", keyring.busAddress().toUtf8());
        const QTemporaryDir folder;
        Keychain keychain;
        const auto read = [&] {
            Vault vault(keychain, folder.filePath("lock"));
            const auto secret =
                testing::awaited<Result<QString>>([&](auto... call) { vault.read("n", call...); });
            return secret ? *secret : secret.error().message;
        };
        Vault vault(keychain, folder.filePath("lock"));
        QCOMPARE(read(), "");

        QString token;
        while (token.size() < 8000)
            token += QString::number(token.size(), 36) + "._-";
        VERIFY_OK(testing::awaited<Status>([&](auto... call) { vault.write("n", token, call...); }));
        QCOMPARE(read(), token);
        QCOMPARE(keyring.itemCount(), 10);

        VERIFY_OK(testing::awaited<Status>([&](auto... call) { vault.write("n", "rotated", call...); }));
        QCOMPARE(read(), "rotated");
        QCOMPARE(keyring.itemCount(), 2);

        for (int time = 0; time < 2; ++time)
            VERIFY_OK(testing::awaited<Status>([&](auto... call) { vault.remove("n", call...); }));
        QCOMPARE(read(), "");
        QCOMPARE(keyring.itemCount(), 0);
    }
};

NETLOOM_TEST(KeychainTest)

} // namespace netloom::account

#include "keychain_test.moc"
