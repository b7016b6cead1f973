#include "core/account/vault.h"
#include "tests/core/account/support/memory_store.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace netloom::account {
namespace {

struct Safe
{
    QTemporaryDir folder;
    testing::MemoryStore store;
    Vault vault{store, folder.filePath("lock")};

    QString read()
    {
        return *testing::awaited<Result<QString>>([&](auto... call) { vault.read("n", call...); });
    }
    Status write(const QString &secret)
    {
        return testing::awaited<Status>([&](auto... call) { vault.write("n", secret, call...); });
    }
    Status remove()
    {
        return testing::awaited<Status>([&](auto... call) { vault.remove("n", call...); });
    }
};

} // namespace

class VaultTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAnyLengthAndLeavesNoStaleChunk()
    {
        Safe safe;
        QCOMPARE(safe.read(), "");
        for (const auto &[length, chunks] : {std::pair(9000, 10), {900, 1}, {901, 2}, {1, 1}}) {
            const QString secret(length, QChar('a' + chunks));
            VERIFY_OK(safe.write(secret));
            QCOMPARE(safe.read(), secret);
            QCOMPARE(safe.store.entries.size(), chunks + 1);
            QCOMPARE(safe.store.entries.keys().filter("netloom/n"), safe.store.entries.keys());
        }
        VERIFY_OK(safe.write(QString(2000, u'€')));
        QCOMPARE(safe.read(), QString(2000, u'€'));
        VERIFY_OK(safe.remove());
        QVERIFY(safe.store.entries.isEmpty());
    }

    void aWriteCutShortAnywhereLeavesOneWholeSecret()
    {
        const QString earlier(2500, 'e');
        const QString later(3500, 'l');
        for (int calls = 0; calls < 18; ++calls) {
            Safe safe;
            VERIFY_OK(safe.write(earlier));
            safe.store.callsLeft = calls;
            const bool isWritten = bool(safe.write(later));
            safe.store.callsLeft = -1;
            QCOMPARE(safe.read(), isWritten ? later : earlier);
            VERIFY_OK(calls % 2 ? safe.write("short") : safe.remove());
            QCOMPARE(safe.store.entries.size(), calls % 2 ? 2 : 0);
        }
    }

    void neverGivesADamagedSecret()
    {
        Safe safe;
        VERIFY_OK(safe.write(QString(2500, 's')));
        const QMap<QString, QString> whole = safe.store.entries;
        for (const QString &key : whole.keys()) {
            for (const QString &damage : {QString(), QString("QUJD"), whole[key].chopped(4)}) {
                safe.store.entries = whole;
                safe.store.entries[key] = damage;
                QCOMPARE(safe.read(), "");
            }
        }
    }

    void twoVaultsTakeTurns()
    {
        Safe safe;
        Vault other(safe.store, safe.folder.filePath("lock"));
        other.write("n", QString(5000, 'o'), nullptr, {});
        VERIFY_OK(safe.write("mine"));
        QCOMPARE(safe.read(), "mine");
        QCOMPARE(safe.store.entries.size(), 2);
    }
};

NETLOOM_TEST(VaultTest)

} // namespace netloom::account

#include "vault_test.moc"
