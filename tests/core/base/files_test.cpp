#include "core/base/files.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace netloom {

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheFileThatIsMissing()
    {
        const Result<QByteArray> content = readFile(m_folder.filePath("absent.yaml"));
        QVERIFY(!content);
        QCOMPARE(content.error().cause, Error::Cause::BadInput);
        VERIFY_CONTAINS(content.error().toString(), "absent.yaml: Cannot read");
    }

    void writesThroughALink()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes shortcuts on Windows.");
#endif
        VERIFY_OK(writeFile(m_folder.filePath("real"), "old"));
        QVERIFY(QFile::link(m_folder.filePath("real"), m_folder.filePath("link")));
        VERIFY_OK(writeFile(m_folder.filePath("link"), "new"));
        QVERIFY(QFileInfo(m_folder.filePath("link")).isSymLink());
        QCOMPARE(testing::contentOf(m_folder.filePath("real")), "new");
    }

    void reportsAFailedWrite() { QVERIFY(!writeFile(m_folder.filePath("no/such/folder"), "text")); }

private:
    QTemporaryDir m_folder;
};

NETLOOM_TEST(FilesTest)

} // namespace netloom

#include "files_test.moc"
