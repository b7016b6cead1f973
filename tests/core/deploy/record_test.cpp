#include "core/base/files.h"
#include "tests/core/deploy/test_bed.h"

namespace netloom::deploy {

class RecordTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsSeveralDeploymentsInOneFile()
    {
        const RecordFile file = RecordFile::beside(m_folder.filePath("several.yaml"));
        Record dev{{"https://arm.example", "s1", "dev"}, "1", {{"STAGE", "dev"}}};
        dev.set({testing::Shop::idOf("routeTables/T"), true, {{"tags", {"a"}}, {"location", {}}}});
        const Record prod{{"https://arm.example", "s1", "prod"}, "2"};
        VERIFY_OK(file.write(dev));
        VERIFY_OK(file.write(prod));
        VERIFY_OK(file.write(dev));
        QCOMPARE(*file.readAll(), QList({dev, prod}));
        QCOMPARE(*realDeploymentsOf(m_folder.filePath("several.yaml")), QList{dev.key});
    }

    void neverRewritesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const auto listing = [](const QByteArray &id) {
            return "{'format': 1, 'deployments': [{'id': '1', 'resources': [{'id': '" + id + "'}]}]}";
        };
        QTest::newRow("merge conflict")
            << QByteArray("{\n<<<<<<< HEAD\n}") << ":2: The record of what was applied is damaged";
        QTest::newRow("newer") << QByteArray("{'format': 2}") << "newer version";
        QTest::newRow("something else") << QByteArray("[]") << "not a record";
        QTest::newRow("no id") << QByteArray("{'format': 1, 'deployments': [{}]}") << "lacks its id";
        QTest::newRow("a subscription") << listing("/subscriptions/s1") << "not the id";
        QTest::newRow("dots") << listing("/subscriptions/s1/resourceGroups/..") << "not the id";
    }

    void neverRewritesWhatItCannotRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        const RecordFile file(m_folder.filePath("record"));
        VERIFY_OK(writeFile(file.path(), content.replace('\'', '"')));
        VERIFY_REFUSED(file.write({}), words);
        QCOMPARE(testing::contentOf(file.path()), content);
    }

private:
    QTemporaryDir m_folder;
};

NETLOOM_TEST(RecordTest)

} // namespace netloom::deploy

#include "record_test.moc"
