#include "core/yaml/splice.h"
#include "tests/core/yaml/random_edits.h"
#include "tests/support/testing.h"

#include <QDirIterator>

namespace netloom::yaml {

class SpliceConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void editsRealFiles_data()
    {
        QTest::addColumn<QString>("path");
        QStringList paths;
        for (const QString &folder : {QString("corpus"), QString("cases")}) {
            QDirIterator files(testing::referencePath(folder), {"*.yaml"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext())
                paths.append(files.next());
        }
        QVERIFY(paths.size() > 100);
        paths.sort();
        for (const QString &path : std::as_const(paths))
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
    }

    void editsRealFiles()
    {
        QFETCH(QString, path);
        const QByteArray bytes = testing::contentOf(path);
        const Result<Stream> stream = read(bytes, path);
        if (path.contains("wild/calico-") || path.endsWith("stolostron-aro-cluster.yaml")) {
            QVERIFY(!stream);
            QVERIFY(stream.error().line > 0);
            VERIFY_CONTAINS(stream.error().message, path.contains("calico") ? u"Go template" : u"variable");
            return;
        }
        VERIFY_OK(stream);

        // An added document makes the splice go through all the others.
        const Result<QByteArray> unedited = splice(*stream, documentsOf(bytes + "\n"));
        const Result<QByteArray> extended = splice(*stream, stream->documents + documentsOf("added: 1"));
        VERIFY_OK(unedited);
        VERIFY_OK(extended);
        QCOMPARE(*unedited, bytes);
        QVERIFY(extended->startsWith(bytes));

        RandomTrees random(static_cast<quint32>(bytes.size()));
        for (int round = 0; round < 4; ++round) {
            const RandomEdit edit = randomLocalEdit(random, *stream);
            const Result<QByteArray> edited = splice(*stream, edit.documents);
            VERIFY_OK(edited);
            QVERIFY2(differsOnlyIn(bytes, *edited, edit.lines),
                     edited->mid(edit.lines.begin - 99, 600).constData());
        }
        VERIFY_OK(splice(*stream, randomEdit(random, randomEdit(random, stream->documents))));
    }
};

NETLOOM_TEST(SpliceConformanceTest)

} // namespace netloom::yaml

#include "splice_conformance_test.moc"
