// The fixed part of the JNI shim. ffi-c/tools/generate_jni.py writes the rest.
#include <jni.h>
#include <parlour.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// These three are in lib.rs.
void parlour_jni_hold(void *object, void (*free_object)(void *));
void parlour_jni_release(void *object);
size_t parlour_jni_bytes_in_use(void);

// A Java class, and the one method of it that we call. The reference is weak, so that the class
// loader can be collected. It is valid during any call, as the caller has that same loader.
typedef struct Class {
    jweak type;
    jmethodID method;
    struct Class *next;
} Class;

// A copy of a Java array with a zero after it, which ends it if it is text.
typedef struct {
    void *data;
    size_t len;
} Copy;

static Class *kept_classes;
static Class failures;
static jfieldID handle_address;

static bool bind_generated(JNIEnv *env);

static bool keep_class(JNIEnv *env, const char *name, Class *kept) {
    jclass local = (*env)->FindClass(env, name);
    if (!local) return false;
    kept->type = (*env)->NewWeakGlobalRef(env, local);
    (*env)->DeleteLocalRef(env, local);
    if (!kept->type) return false;
    kept->next = kept_classes;
    kept_classes = kept;
    return true;
}

static bool find_class(JNIEnv *env, const char *name, const char *constructor, Class *found) {
    return keep_class(env, name, found) &&
           (found->method = (*env)->GetMethodID(env, found->type, "<init>", constructor));
}

static bool register_methods(JNIEnv *env, const JNINativeMethod *methods, size_t count) {
    jclass native = (*env)->FindClass(env, "parlour/Native");
    return native && (*env)->RegisterNatives(env, native, methods, (jint)count) == JNI_OK;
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

// The JNI reference to `handle` keeps its object from being freed until the call returns.
static void *address_of(JNIEnv *env, jobject handle) {
    return handle ? (void *)(intptr_t)(*env)->GetLongField(env, handle, handle_address) : NULL;
}

static jobject new_handle(JNIEnv *env, Class *wrapper, void *object, void (*free_object)(void *)) {
    if (!object) return NULL;
    parlour_jni_hold(object, free_object);
    jobject handle = (*env)->NewObject(env, wrapper->type, wrapper->method, (jlong)(intptr_t)object);
    if (!handle) parlour_jni_release(object);
    return handle;
}

// Throws the Java exception for a failed call.
static bool succeeded(JNIEnv *env, ParlourStatus status) {
    if (status == PARLOUR_STATUS_OK) return true;
    jarray reason = new_text(env, parlour_last_error_reason());
    jarray message = reason ? new_text(env, parlour_last_error_message()) : NULL;
    if (message) {
        (*env)->CallStaticVoidMethod(env, failures.type, failures.method, status, reason, message);
    }
    return false;
}

static jarray JNICALL version(JNIEnv *env, jclass native) {
    (void)native;
    return new_text(env, parlour_version());
}

static void JNICALL release(JNIEnv *env, jclass native, jlong address) {
    (void)env, (void)native;
    parlour_jni_release((void *)(intptr_t)address);
}

static jlong JNICALL bytes_in_use(JNIEnv *env, jclass native) {
    (void)env, (void)native;
    return (jlong)parlour_jni_bytes_in_use();
}

static const JNINativeMethod fixed_methods[] = {
    {"version", "()[B", (void *)version},
    {"release", "(J)V", (void *)release},
    {"bytesInUse", "()J", (void *)bytes_in_use},
};

void parlour_jni_unbind(JavaVM *vm) {
    JNIEnv *env;
    if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_10) == JNI_OK) {
        for (Class *it = kept_classes; it; it = it->next) (*env)->DeleteWeakGlobalRef(env, it->type);
    }
    kept_classes = NULL;
}

jint parlour_jni_bind(JavaVM *vm) {
    JNIEnv *env;
    jclass handle;
    bool bound =
        (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_10) == JNI_OK &&
        (handle = (*env)->FindClass(env, "parlour/Handle")) &&
        (handle_address = (*env)->GetFieldID(env, handle, "address", "J")) &&
        keep_class(env, "parlour/Failures", &failures) &&
        (failures.method = (*env)->GetStaticMethodID(env, failures.type, "raise", "(I[B[B)V")) &&
        register_methods(env, fixed_methods, COUNT(fixed_methods)) && bind_generated(env);
    if (!bound) parlour_jni_unbind(vm);
    return bound ? JNI_VERSION_10 : JNI_ERR;
}
