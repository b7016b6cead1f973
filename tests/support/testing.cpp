#include "tests/support/testing.h"

#include "core/base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QMap>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace netloom::testing {
namespace {

constexpr int skippedExitCode = 77;

QMap<QString, TestFactory> &registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

/// Keeps the developer's own account, keychain, variables and data out of reach.
void isolateFromUser(const QTemporaryDir &home)
{
    const QStringList names = QProcessEnvironment::systemEnvironment().keys();
    for (const QString &name : names) {
        if (name.startsWith("AZURE_") || name.endsWith("_proxy", Qt::CaseInsensitive)
            || name == "CLUSTER_NAME")
            qunsetenv(qPrintable(name));
    }
    qputenv("NETLOOM_DATA_DIR", QFile::encodeName(home.filePath("data")));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.filePath("config")));
    qputenv("NETLOOM_KEYCHAIN", "off");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(home.filePath("no-bus")));
    qputenv("AZURE_CONFIG_DIR", QFile::encodeName(home.filePath("azure")));
}

} // namespace

bool registerTest(const char *sourceFile, TestFactory factory)
{
    registeredTests().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory);
    return true;
}

int runTests(QStringList arguments)
{
    const QTemporaryDir home;
    isolateFromUser(home);
    // Or on Windows, with no console, the results would go to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");

    QStringList chosen = registeredTests().keys();
    if (chosen.contains(arguments.value(1)))
        chosen = QStringList{arguments.takeAt(1)};
    if (!QDir(referencePath({})).exists())
        chosen.removeIf([](const QString &name) { return name.endsWith("_conformance_test"); });
    if (chosen.isEmpty())
        return skippedExitCode;

    bool failed = false;
    for (const QString &name : std::as_const(chosen))
        failed |= QTest::qExec(registeredTests().value(name)().get(), arguments) != 0;
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

QString sourcePath(const QString &relative)
{
    return QDir(NETLOOM_SOURCE_DIR).filePath(relative);
}

QString referencePath(const QString &relative)
{
    return QDir(NETLOOM_REFERENCE_DIR).filePath(relative);
}

QByteArray contentOf(const QString &path)
{
    const Result<QByteArray> content = readFile(path);
    if (!content)
        qFatal("%s", qPrintable(content.error().toString()));
    return *content;
}

} // namespace netloom::testing
