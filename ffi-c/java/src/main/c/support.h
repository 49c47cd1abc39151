// The fixed part of the JNI shim. ffi-c/tools/generate_jni.py writes the rest.
#include <jni.h>
#include <parlour.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    jclass type;
    jmethodID constructor;
} Class;

// A copy of a Java array with a zero after it, which ends it if it is text.
typedef struct {
    void *data;
    size_t len;
} Copy;

static jfieldID handle_address;
static jclass failures;
static jmethodID failures_raise;

static bool find_generated_classes(JNIEnv *env);

static jclass keep_class(JNIEnv *env, const char *name) {
    jclass local = (*env)->FindClass(env, name);
    if (!local) return NULL;
    jclass global = (*env)->NewGlobalRef(env, local);
    (*env)->DeleteLocalRef(env, local);
    return global;
}

static bool find_class(JNIEnv *env, const char *name, const char *constructor, Class *found) {
    return (found->type = keep_class(env, name)) &&
           (found->constructor = (*env)->GetMethodID(env, found->type, "<init>", constructor));
}

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    (void)reserved;
    JNIEnv *env;
    jclass handle;
    bool found = (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_10) == JNI_OK &&
                 (handle = (*env)->FindClass(env, "parlour/Handle")) &&
                 (handle_address = (*env)->GetFieldID(env, handle, "address", "J")) &&
                 (failures = keep_class(env, "parlour/Failures")) &&
                 (failures_raise = (*env)->GetStaticMethodID(env, failures, "raise", "(I[B[B)V")) &&
                 find_generated_classes(env);
    return found ? JNI_VERSION_10 : JNI_ERR;
}

static void throw_out_of_memory(JNIEnv *env) {
    jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
    if (error) (*env)->ThrowNew(env, error, "no native memory to copy an argument");
}

#define ARRAY_CONVERSIONS(element, Element)                                              \
    static inline Copy copy_##element##s(JNIEnv *env, jarray array) {                    \
        if (!array || (*env)->ExceptionCheck(env)) return (Copy){NULL, 0};               \
        jsize len = (*env)->GetArrayLength(env, array);                                  \
        Copy copy = {calloc((size_t)len + 1, sizeof(j##element)), (size_t)len};          \
        if (!copy.data) throw_out_of_memory(env);                                        \
        else (*env)->Get##Element##ArrayRegion(env, array, 0, len, copy.data);           \
        return copy;                                                                     \
    }                                                                                    \
    static inline jarray new_##element##s(JNIEnv *env, const void *data, size_t len) {   \
        jarray array = (*env)->New##Element##Array(env, (jsize)len);                     \
        if (array) (*env)->Set##Element##ArrayRegion(env, array, 0, (jsize)len, data);   \
        return array;                                                                    \
    }

ARRAY_CONVERSIONS(byte, Byte)
ARRAY_CONVERSIONS(int, Int)
ARRAY_CONVERSIONS(long, Long)
ARRAY_CONVERSIONS(double, Double)

static jarray new_text(JNIEnv *env, const char *text) {
    return text ? new_bytes(env, text, strlen(text)) : NULL;
}

JNIEXPORT jarray JNICALL Java_parlour_Native_version(JNIEnv *env, jclass native) {
    (void)native;
    return new_text(env, parlour_version());
}

// The JNI reference to `handle` keeps its Cleaner from running until the call returns.
static void *address_of(JNIEnv *env, jobject handle) {
    return handle ? (void *)(intptr_t)(*env)->GetLongField(env, handle, handle_address) : NULL;
}

static jobject new_handle(JNIEnv *env, const Class *wrapper, void *address) {
    if (!address) return NULL;
    return (*env)->NewObject(env, wrapper->type, wrapper->constructor, (jlong)(intptr_t)address);
}

// Throws the Java exception for a failed call.
static bool succeeded(JNIEnv *env, ParlourStatus status) {
    if (status == PARLOUR_STATUS_OK) return true;
    jarray reason = new_text(env, parlour_last_error_reason());
    jarray message = reason ? new_text(env, parlour_last_error_message()) : NULL;
    if (message) {
        (*env)->CallStaticVoidMethod(env, failures, failures_raise, (jint)status, reason, message);
    }
    return false;
}
