/** The Models screen: each model's card, pretrained weights, and the device that models run on. */
package org.preceptor.app.ui.models;
