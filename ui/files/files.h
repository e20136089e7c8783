#pragma once

#include "core/base/input_error.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <ostream>
#include <stdexcept>
#include <string>

namespace grundyscope {

/// A write that failed. Unlike an InputError, it is no fault of the input.
class WriteError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file's name from the command line, as the functions below take it. The system's names are bytes, and need
/// not be UTF-8. Such bytes travel as the lone surrogates U+DC80 to U+DCFF, which no text has.
QString pathFromBytes(const std::string& bytes);
std::string bytesOfPath(const QString& path);

/// Whether both names lead to one file that exists, through whatever links.
bool isSameFile(const QString& path, const QString& other);

/// Throws InputError if the file cannot be read or is past the size limit.
QByteArray readBytes(const QString& path);

/// A file that is built into the program, such as "presets.json" or "docs/tour.md".
std::string builtInText(const QString& name);

/// As UTF-8, from UTF-8 or from UTF-16 with a BOM. Other bytes become U+FFFD. Line ends stay as they are.
std::string decodeText(const QByteArray& bytes);

/// The decoded text of a file, with each letter in its composed form, so that names which look alike are alike.
std::string readComposedText(const QString& path);

/// Returns parse(that text). An InputError from it gains the file's name.
template <class Parse> auto parseFile(const QString& path, Parse parse)
{
    const std::string text = readComposedText(path);
    try {
        return parse(text);
    } catch (const InputError& error) {
        throw error.in(path.toStdString());
    }
}

/// Writes the file whole or not at all: if `write` throws, or a WriteError does, an old file stays as it was.
/// Where it cannot be replaced, as in a read-only folder, it is overwritten once all the new bytes are known to fit.
void writeFile(const QString& path, const std::function<void(std::ostream&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace grundyscope
