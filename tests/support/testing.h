#pragma once

#include "core/base/result.h"

#include <QTest>

#include <memory>

namespace netloom::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *sourceFile, TestFactory factory);

/// Runs the test whose source file the first argument names, or else all. Other arguments go to Qt Test.
int runTests(QStringList arguments);

/// A path inside the checkout.
QString sourcePath(const QString &relative);

/// A path inside the folder of third-party reference data. Only conformance tests may use it.
QString referencePath(const QString &relative);

/// The content of a file that the test cannot do without.
QByteArray contentOf(const QString &path);

inline QByteArray utf8(const QString &text)
{
    return text.toUtf8();
}

inline QByteArray utf8(const QByteArray &bytes)
{
    return bytes;
}

} // namespace netloom::testing

/// Takes the place of QTEST_MAIN, so that the tests of a folder share one program and one unity build.
#define NETLOOM_TEST(Class)                                                                                  \
    [[maybe_unused]] static const bool registered##Class = netloom::testing::registerTest(                   \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Like QVERIFY for a Result, showing the error.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto &checkedResult = (result);                                                                \
        QVERIFY2(checkedResult, checkedResult ? "" : qPrintable(checkedResult.error().toString()));          \
    } while (false)

/// Like QVERIFY(text.contains(part)), showing the text.
#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), netloom::testing::utf8(text).constData())
