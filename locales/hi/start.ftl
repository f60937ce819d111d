site-loading = Nimsum लोड हो रहा है…
site-needs-wasm = Nimsum को WebAssembly चाहिए, जो इस ब्राउज़र में बंद है।
site-needs-newer-browser = यह ब्राउज़र Nimsum के लिए बहुत पुराना है। Safari या iOS 16.4, Chrome 111, Firefox 115 या इनसे नया संस्करण चाहिए।
site-load-failed = Nimsum लोड नहीं हो सका। अपना कनेक्शन जाँचिए, फिर पेज दोबारा लोड कीजिए।
